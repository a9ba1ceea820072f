"""Every build against every other, and the way into each fight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tiltyard.core.game import HUMAN
from tiltyard.games.duel.pages.chances import STYLES, preset_chances
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.presets import OFFERED, PRESETS
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.text.help import heat_map_explanation
from tiltyard.games.duel.text.match_ups import heat
from tiltyard.games.duel.text.words import played_by, stats
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Blocks, Line
from tiltyard.i18n.numbers import percent
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.screen import Figure, Gauge, Grid, Screen
from tiltyard.session.spec import GameSpec
from tiltyard.session.sprites import PICTURES

_BUILDS = PRESETS["quick"].builds()
_MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class HeatMapPage(Page):
    def __init__(self, shell: Shell, spec: GameSpec) -> None:
        super().__init__(shell)
        self._spec, self._preset, self._strategy = spec, OFFERED[0], PERFECT
        self.cursor = 11 * len(_BUILDS) + 14  # It starts on 3/3/2 against 4/2/2.

    def draw(self) -> Screen:
        terms = _("style: {strategy} · rules: {rules}").format(
            strategy=played_by(self._strategy), rules=_(self._preset)
        )
        builds, win, shares = preset_chances(self._preset, self._strategy)
        by_share = sorted(zip(builds, shares, strict=True), key=lambda pair: -pair[1])
        mix = {build: share for build, share in by_share if share}
        row, column = divmod(self.cursor, len(builds))
        tones = [[heat(win[i][j], win[j][i]) for j in range(len(win))] for i in range(len(win))]
        results = {
            pgettext("lab", "Row wins"): win[row][column],
            pgettext("lab", "Row loses"): win[column][row],
            _("Draw"): max(1 - win[row][column] - win[column][row], 0),
        }
        pair = {pgettext("lab", "Row"): builds[row], pgettext("lab", "Column"): builds[column]}
        scene = [
            Figure("build", PICTURES["knight"], name, [Line(stats(one), "faint")], about=str(one))
            for name, one in pair.items()
        ]
        chances = [Gauge(name, percent(one, 3), one) for name, one in results.items()]
        picks = [Gauge(f"★{build}", percent(one, 1), one) for build, one in mix.items()]
        scale = [Line(str(n), heat(n / 100, 1 - n / 100)) for n in range(10, 100, 20)]
        scene += [
            Figure("result", gauges=chances),
            Figure("mix", name=_("Best mix to pick"), gauges=picks),
            Figure("scale", lines=scale),
        ]
        legend = _("The chance, in %, that the row beats the column. Pick a pair.")
        return Screen(
            "duel/heat map",
            _("The Lab"),
            terms,
            scene=scene,
            lines=[Line(legend, "note")],
            grid=Grid(list(map(str, builds)), [one in mix for one in builds], win, tones),
        )

    def actions(self) -> Sequence[Action]:
        return [
            action("enter", pgettext("lab", "watch"), partial(self._fight, self._strategy)),
            action("P", pgettext("lab", "fight"), partial(self._fight, HUMAN)),
            action("S", pgettext("lab", "style"), self._change_style),
            action("R", pgettext("lab", "rules"), self._change_rules),
            *(action(key, "", partial(self._move, *by)) for key, by in _MOVES.items()),
        ]

    def help(self) -> Blocks:
        return heat_map_explanation(STYLES)

    def remembered(self) -> Any:
        return [self._preset, self._strategy, self.cursor]

    def restore(self, remembered: Any) -> None:
        self._preset, self._strategy, self.cursor = remembered

    def _change_style(self) -> None:
        self._strategy = _after(self._strategy, STYLES)

    def _change_rules(self) -> None:
        self._preset = _after(self._preset, OFFERED)

    def _move(self, down: int, right: int) -> None:
        row, column = divmod(self.cursor, count := len(_BUILDS))
        self.cursor = (row + down) % count * count + (column + right) % count

    def _fight(self, row_player: str) -> None:
        setup = to_setup([Fighter(_BUILDS[index]) for index in divmod(self.cursor, len(_BUILDS))])
        self.shell.play(
            self._spec.new_record(PRESETS[self._preset], (row_player, self._strategy), setup=setup)
        )


def _after(name: str, names: Sequence[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]
