"""What the shared code knows of a game. Each game's `spec.py` fills this in.

Every spec is imported at start-up, so a spec's methods import the rest of its game when called.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN, Game, Player
from tiltyard.core.names import unknown_name
from tiltyard.core.progress import Progress, Work
from tiltyard.core.record import Record
from tiltyard.core.rules import Rules

if TYPE_CHECKING:
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.page import MenuEntry, Shell
    from tiltyard.session.presenter import Presenter
    from tiltyard.session.sprites import Sprite
    from tiltyard.solving.prebuilt import Solvers
    from tiltyard.store.saves import Saves


class Variant(NamedTuple):
    """A way to play that the halls offer. Its texts are message IDs."""

    name: str
    label: str
    about: str
    options: str  # These follow the game's name on a command line.


class GameSpec:
    name: str
    title: str  # This and the next two are message IDs.
    summary: str  # `--help` shows this.
    about: str  # The hall shows this.
    variants: Sequence[Variant]
    # Each variant has a shared picture, and "" stands for the game itself.
    pictures: Mapping[str, str] = {}
    russian_names: Mapping[str, str] = {}  # What a rules file may call the game and its presets.
    dice_labels: Mapping[str, str] = {}  # A message ID for each count of `Game.audited`.
    solved_opponent = ""  # `solve_opponent` makes the opponent of this name.
    is_retired = False  # Its stored games still open, but no new one can be started.
    is_listed_last = False  # The halls list it after their other entries.
    has_coach = True
    is_scored = False  # A scored game has a table of best scores.
    is_reviewed = False  # The coach can grade a whole game.

    @property
    def command(self) -> str:
        """The word that starts the game on a command line."""
        return self.name

    def game(self) -> type[Game[Any, Any]]:
        raise Refusal("this is not a Tiltyard record")  # The game keeps no records.

    def narrator(self) -> type[Narrator[Any]]:
        raise NotImplementedError

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.session.presenter import Presenter

        return Presenter

    def picture(self, variant: str) -> Sprite:
        """The picture of a variant, or with an empty name the game's own."""
        from tiltyard.session.sprites import PICTURES

        return PICTURES[self.pictures.get(variant, "knight")]

    def stages(self) -> Mapping[str, Callable[[], Any]]:
        """The full screen's widgets for the game's own layouts, whose names begin with "NAME/"."""
        return {}

    def advisor(self) -> type[Advisor]:
        raise Refusal("this game has no coach")

    def opponents(self) -> Mapping[str, Player]:
        return {}

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        raise NotImplementedError

    def preparation(self, view: Any) -> Work | None:
        """Slow work that the solved opponent has still to do before he moves in this view."""
        return None

    def site_solvers(self) -> Mapping[str, Solvers]:
        """What the site's build solves for the browser, by the name of the archive to hold it."""
        return {}

    def bot_player(self, bot: Any, game: Any) -> Player:
        """Seats a bot file or a function."""
        raise Refusal("this game takes no bots")

    def open(self, shell: Shell) -> None:
        """Does what choosing the game in the hall does."""
        shell.choose_variant(self.name)

    def lessons(self, saves: Saves) -> Mapping[int, bool]:
        """The numbers of the game's lessons, each with whether the player has solved it."""
        return {}

    def lesson(self, number: int) -> Record:
        raise NotImplementedError

    def under_way(self, saves: Saves, record: Record) -> int | None:
        """The saved game to go on with in place of this new one, if there is such a game."""
        return None

    def line_variants(self, saves: Saves) -> Sequence[Variant]:
        """What the line menu offers this player."""
        return self.variants

    def shortened(self, record: Record) -> Record:
        """Returns the record without content that is built in, so that it fits in a link."""
        return record

    def result_to_share(self, record: Record) -> str:
        """Sums up a finished game in one line for sharing, if this kind of game has such a line."""
        return ""

    def extra_entries(self, shell: Shell) -> Sequence[MenuEntry]:
        """What else the game adds to the hall."""
        return ()

    def begin(self, variant: str) -> Record:
        return self.new_record(self.game().presets[variant], [HUMAN])

    def again(self, record: Record) -> Record:
        """A new game under the same terms."""
        return self.new_record(self.game_of(record).rules, record.players, None, record.setup)

    def new_record(
        self,
        rules: Rules,
        players: Sequence[str],
        seed: int | None = None,
        setup: Mapping[str, Any] | None = None,
    ) -> Record:
        seed, started = fresh_seed() if seed is None else seed, int(time.time())
        return Record(self.name, rules.values(), setup or {}, tuple(players), seed, started)

    def game_of(self, record: Record) -> Game[Any, Any]:
        kind = self.game()
        game = kind.create(kind.presets["classic"].changed(record.rules), record.setup)
        if len(record.players) != game.seats:
            raise Refusal("the field '{field}' is missing or damaged", field="players")
        return game


Games = Mapping[str, GameSpec]


def spec_of(games: Games, record: Record) -> GameSpec:
    if record.game not in games:
        raise unknown_name(record.game, games)
    return games[record.game]
