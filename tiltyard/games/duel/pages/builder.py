"""A fighter in the making. His points are always all spent, so he is always ready to fight."""

from tiltyard.core.game import HUMAN
from tiltyard.games.duel.rules.fighters import MAX_NAME, Fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.session.opponents import opponent_names


class Draft:
    def __init__(self, fighter: Fighter) -> None:
        self.build, self.player, self.name = fighter
        self._touched = list(Build._fields)  # the latest first

    @property
    def fighter(self) -> Fighter:
        return Fighter(self.build, self.player, self.name.strip())

    def set_stat(self, stat: str, value: int, rules: DuelRules) -> None:
        """The stat left alone the longest makes up the difference, so any two can be set."""
        kept, spare = (other for other in self._touched if other != stat)
        if builds := [build for build in rules.builds() if getattr(build, stat) == value]:
            wanted = getattr(self.build, kept)
            self.build = min(builds, key=lambda build: abs(getattr(build, kept) - wanted))
            self._touched = [stat, kept, spare]

    def change_player(self, step: int) -> None:
        players = [HUMAN, *opponent_names("duel")]
        self.player = players[(players.index(self.player) + step) % len(players)]

    def type(self, text: str) -> None:
        self.name = (self.name + "".join(filter(str.isprintable, text))).lstrip()[:MAX_NAME]


def newcomers(rules: DuelRules) -> tuple[Fighter, Fighter]:
    """A person against the computer, both with the most even build, so that the fight is fair."""
    build = min(reversed(rules.builds()), key=lambda build: max(build) - min(build))
    return Fighter(build, HUMAN), Fighter(build, "trickster")
