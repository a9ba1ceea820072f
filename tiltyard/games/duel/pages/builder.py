"""Making two fighters, with their chances in view."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.games.duel.art import READY, figure
from tiltyard.games.duel.pages.chances import Chances, find_chances
from tiltyard.games.duel.rules.fighters import MAX_NAME, Fighter, to_setup
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import OFFERED, PRESETS
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.text import words
from tiltyard.games.duel.text.help import builder_explanation
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Blocks, Line, capital
from tiltyard.i18n.numbers import percent
from tiltyard.session.messages import solving
from tiltyard.session.page import Action, Page, Shell, action, progress_of
from tiltyard.session.screen import Field, Figure, Gauge, Screen
from tiltyard.session.spec import GameSpec

_FIELDS = (*Build._fields, "player", "name")
_POSES = {"strength": "strike", "agility": "block", "endurance": "rest"}
_PLAYERS = (HUMAN, *STRATEGY_NAMES)


class BuilderPage(Page):
    """A fighter's points are always all spent, so he is always ready to fight."""

    def __init__(
        self,
        shell: Shell,
        spec: GameSpec,
        rules: DuelRules | None = None,
        seed: int | None = None,
        coached: bool = False,
    ) -> None:
        super().__init__(shell)
        self._spec, self._seed, self._coached = spec, seed, coached
        self._preset = "" if rules else OFFERED[0]  # Rules that were given cannot be changed.
        self._rules = rules or PRESETS[self._preset]
        builds = self._rules.builds()
        even = min(reversed(builds), key=lambda build: max(build) - min(build))
        # The foe is the nearest stronger build, so that the first fight is not with a mirror.
        stronger = (one for one in builds if one.strength > even.strength)
        foe = min(stronger, key=lambda one: (dist(one, even), -one.endurance), default=even)
        self.fighters = [Fighter(even, HUMAN), Fighter(foe, "trickster")]
        self._touched = [list(Build._fields), list(Build._fields)]  # The latest stat comes first.
        self._chances = shell.start(partial(find_chances, self._rules))

    def draw(self) -> Screen:
        first, second = (self._rules.health_of(one.build) for one in self.fighters)
        allowance = _("Points: {points} · Health: {health}")
        health = (
            _("{first} v {second}").format(first=first, second=second)
            if self._rules.build_health
            else first
        )
        screen = Screen(
            "duel/builder",
            _(self._spec.title),
            allowance.format(points=self._rules.points, health=health),
            caption=_("Chances to win if both play perfectly"),
            scene=[self._portrait(seat) for seat in (0, 1)],
            fields=[field for seat in (0, 1) for field in self._fields(seat)],
        )
        if not self._chances.done.is_set():
            note = Line(_("There is no need to wait: you can build and fight meanwhile."), "note")
            return screen._replace(
                lines=[note], progress=progress_of(self._chances, solving()), is_live=True
            )
        try:
            return screen._replace(scene=[*screen.scene, *self._odds(self._chances.result())])
        except Refusal as refusal:
            unknown = _("The chances are unknown, but you can fight: {cause}.")
            return screen._replace(lines=[Line(unknown.format(cause=explain(refusal)), "bad")])

    def actions(self) -> Sequence[Action]:
        at, count = self.cursor, 2 * len(_FIELDS)
        actions = [
            action("enter", _("to battle!"), self._fight, "button"),
            action("up", "", partial(self.point, (at - 1) % count)),
            action("down", _("next line"), partial(self.point, (at + 1) % count)),
            action("tab", _("other fighter"), partial(self.point, (at + len(_FIELDS)) % count)),
        ]
        if self._is_typing:
            return actions
        if self._preset:
            rules = _("rules: {name}").format(name=_(self._preset))
            actions.append(action("R", rules, self._change_rules, "button"))
        less, more = partial(self.nudge, at, -1), partial(self.nudge, at, 1)
        return [*actions, action("left", "", less), action("right", _("change"), more)]

    def common_actions(self) -> Sequence[Action]:
        """While a name is typed, only Esc is a command."""
        return super().common_actions()[-1 if self._is_typing else 0 :]

    def fill(self, field: int, value: str) -> None:
        self.cursor, seat, name = field, field // len(_FIELDS), _FIELDS[field % len(_FIELDS)]
        fighter = self.fighters[seat]
        if name == "name":
            self.fighters[seat] = fighter._replace(name=value[:MAX_NAME])
        elif name == "player":
            self.fighters[seat] = fighter._replace(strategy=value)
        elif builds := [one for one in self._rules.builds() if str(getattr(one, name)) == value]:
            # The stat left alone the longest makes up the difference, so any two can be set.
            kept, spare = (other for other in self._touched[seat] if other != name)
            wanted = getattr(fighter.build, kept)
            build = min(builds, key=lambda one: abs(getattr(one, kept) - wanted))
            self.fighters[seat] = fighter._replace(build=build)
            self._touched[seat] = [name, kept, spare]

    def nudge(self, field: int, by: int) -> None:
        fighter, name = self.fighters[field // len(_FIELDS)], _FIELDS[field % len(_FIELDS)]
        if name == "player":
            self.fill(field, _PLAYERS[(_PLAYERS.index(fighter.strategy) + by) % len(_PLAYERS)])
        elif name != "name":
            self.fill(field, str(getattr(fighter.build, name) + by))

    def help(self) -> Blocks:
        return builder_explanation(self._rules)

    def remembered(self) -> Any:
        return [self._preset, [[list(build), *rest] for build, *rest in self.fighters]]

    def restore(self, remembered: Any) -> None:
        preset, fighters = remembered
        self.fighters = [Fighter(Build(*build), player, name) for build, player, name in fighters]
        if preset != self._preset:
            self._take_preset(preset)

    def closed(self) -> None:
        self._chances.cancel()

    @property
    def _is_typing(self) -> bool:
        """Whether keys go into a name. A browser's text box keeps its own keys apart."""
        return _FIELDS[self.cursor % len(_FIELDS)] == "name" and not self.shell.browser

    def _fields(self, seat: int) -> list[Field]:
        build, player, name = self.fighters[seat]
        stats = zip((_("Strength"), _("Agility"), _("Endurance")), build, strict=True)
        fields = [
            *(Field("option", label, str(n), self._rules.stat_range) for label, n in stats),
            Field("option", _("Played by"), words.played_by(player)),
            Field("text", _("Name"), name, (0, MAX_NAME), words.fighter_name("", seat)),
        ]
        return [field._replace(group=words.seat_title(seat)) for field in fields]

    def _portrait(self, seat: int) -> Figure:
        field = _FIELDS[self.cursor % len(_FIELDS)] if self.cursor // len(_FIELDS) == seat else ""
        hint = {
            "strength": _("Strength is the damage of a strike."),
            "agility": words.agility(self._rules),
            "endurance": _("Endurance is the store of stamina."),
            "name": _("Type a name, or leave it as it is."),
        }.get(field, capital(words.style(self.fighters[seat].strategy)) + ".")
        title = words.seat_title(seat)
        if self._rules.build_health:  # It changes with the stats, so it must be seen beside them.
            title += f" · {self._rules.health_of(self.fighters[seat].build)}♥"
        pose = _POSES.get(field, READY)
        return Figure("fighter", figure(seat, pose), title, [Line(hint, "voice")], pose=pose)

    def _odds(self, found: Chances) -> Iterator[Figure]:
        """Each fighter's chance against the other, and his easiest and hardest foes."""
        first, second = (fighter.build for fighter in self.fighters)
        for build, foe in ((first, second), (second, first)):
            # Rounding keeps noise in the last digits from reordering equals.
            row = [round(chance, 9) for chance in found.win[found.builds.index(build)]]
            gauges = map(_chance_gauge, found.builds, row)
            ranked, half = sorted(gauges, key=lambda one: one.share), (len(row) + 1) // 2
            easiest = [one._replace(colour="green") for one in ranked[::-1][:half]]
            hardest = [one._replace(colour="orange") for one in ranked[:half]]
            yield Figure("chance", gauges=[_chance_gauge(build, row[found.builds.index(foe)])])
            yield Figure("foes", name=_("Easiest foes"), gauges=easiest)
            yield Figure("foes", name=_("Hardest foes"), gauges=hardest)

    def _change_rules(self) -> None:
        self._take_preset(OFFERED[(OFFERED.index(self._preset) + 1) % len(OFFERED)])

    def _take_preset(self, preset: str) -> None:
        self._preset, self._rules = preset, PRESETS[preset]
        self._chances.cancel()
        self._chances = self.shell.start(partial(find_chances, self._rules))

    def _fight(self) -> None:
        fighters = [one._replace(name=one.name.strip()) for one in self.fighters]
        players = [fighter.strategy for fighter in fighters]
        self.shell.play(
            self._spec.new_record(self._rules, players, self._seed, to_setup(fighters)),
            self._coached,
        )


def _chance_gauge(build: Build, chance: float) -> Gauge:
    return Gauge(str(build), percent(chance, 1), chance)
