"""The lab's screen: every build of the duel against every other, and the way into each fight."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import bar, centred, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.games.duel.pages.survey import Survey, Surveyor, Terms
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.parameters import PRESETS
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES
from tiltyard.games.duel.text import heat_map as words
from tiltyard.games.duel.tui.heat_map import Cell, cell_key, heat_map
from tiltyard.games.duel.tui.notes import notes
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.messages import progress_line
from tiltyard.session.pages.text import while_waiting
from tiltyard.session.pictures import FLASK
from tiltyard.session.spec import new_record

# A strategy that remembers past rounds has no exact odds.
_STRATEGIES = (PERFECT, *(name for name, one in STRATEGIES.items() if one.reads != "history"))
_MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class LabPage(Page):
    DEFAULT_CSS = """
    LabPage Horizontal > Canvas, LabPage #meter { content-align: left middle; }
    LabPage #map { text-wrap: nowrap; text-overflow: clip; }
    LabPage #notes { width: 19%; min-width: 19; padding: 0 1 0 0; }
    LabPage #meter, LabPage.unsolved Horizontal { display: none; }
    LabPage.unsolved #meter { display: block; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.terms = Terms("quick", PERFECT)
        self.cursor: Cell = (11, 14)  # 3/3/2 against 4/2/2, two of the best builds
        self._surveyor = Surveyor()

    @property
    def is_busy(self) -> bool:
        return self.terms not in self._surveyor.found

    @property
    def survey(self) -> Survey | None:
        found = self._surveyor.found.get(self.terms)
        return found if isinstance(found, Survey) else None

    def on_mount(self) -> None:
        self._timer = self.set_interval(0.1, self._look)
        self._look()

    def on_unmount(self) -> None:
        self._surveyor.stop()

    def heading(self) -> str:
        return words.labels()["lab"]

    def aside(self) -> str:
        return words.terms(*self.terms)

    def explanation(self) -> Lines:
        return words.explanation(_STRATEGIES)

    def content(self) -> ComposeResult:
        with Horizontal():
            yield Canvas(self._draw_map, id="map")
            yield Canvas(self._draw_notes, id="notes")
        yield Canvas(self._draw_meter, id="meter")

    def keys(self) -> Sequence[Key]:
        labels = words.labels()
        switches = [
            Key("S", labels["strategy"], self._next_strategy),
            Key("R", labels["rules"], self._next_rules),
        ]
        if not (survey := self.survey):
            return switches
        cells = product(range(len(survey.builds)), range(len(survey.builds)))
        return [
            Key("enter", labels["watch"], partial(self._fight, survey, self.terms.strategy)),
            Key("P", labels["play"], partial(self._fight, survey, HUMAN)),
            *switches,
            *(Key(key, "", partial(self._move, survey, *by)) for key, by in _MOVES.items()),
            *(Key(cell_key(cell), "", partial(self._point_at, survey, cell)) for cell in cells),
        ]

    def redraw(self) -> None:
        self.set_class(self.survey is None, "unsolved")
        super().redraw()

    def _look(self) -> None:
        self._surveyor.pursue(self.terms)
        if self.is_busy:
            self._timer.resume()
        else:
            self._timer.pause()
        self.redraw()

    def _next_strategy(self) -> None:
        self.terms = self.terms._replace(strategy=_after(self.terms.strategy, _STRATEGIES))
        self._look()

    def _next_rules(self) -> None:
        self.terms = self.terms._replace(preset=_after(self.terms.preset, list(PRESETS)))
        self._look()

    def _move(self, survey: Survey, down: int, right: int) -> None:
        count = len(survey.builds)
        self.cursor = ((self.cursor[0] + down) % count, (self.cursor[1] + right) % count)

    def _point_at(self, survey: Survey, cell: Cell) -> None:
        if cell == self.cursor:
            self._fight(survey, self.terms.strategy)
        self.cursor = cell

    def _fight(self, survey: Survey, row_player: str) -> None:
        setup = to_setup([Fighter(survey.builds[index]) for index in self.cursor])
        players = (row_player, self.terms.strategy)
        self.yard.games.play(new_record("duel", PRESETS[self.terms.preset], players, setup=setup))

    def _draw_map(self, width: int, height: int) -> Content:
        return heat_map(self.survey, self.cursor, width, height) if self.survey else Content()

    def _draw_notes(self, width: int, height: int) -> Content:
        return notes(self.survey, self.cursor, width, height) if self.survey else Content()

    def _draw_meter(self, width: int, height: int) -> Content:
        if isinstance(found := self._surveyor.found.get(self.terms), Refusal):
            rows = wrapped([Line(explain(found), "bad")], width - 8)
        else:
            share, seconds = self._surveyor.progress(self.terms)
            status = Line(progress_line(words.labels()["solving"], share, seconds))
            meter = bar(share, min(width - 8, 60), "$primary")
            rows = wrapped([status, Line(), meter, Line(), while_waiting()], width)
        picture = fitted(FLASK, width, height // 2)
        return stacked(centred(row, width) for row in (*picture, Content(), *rows))


def _after(name: str, names: Sequence[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]


PAGE = LabPage
