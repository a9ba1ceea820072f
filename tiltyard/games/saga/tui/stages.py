"""The saga's layouts: the story's list of choices, under a map, an arena or a search."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.fields import FieldRow
from tiltyard.frontends.tui.review import pointed_chart
from tiltyard.frontends.tui.rows import stacked, wrapped
from tiltyard.frontends.tui.stages import TextStage
from tiltyard.frontends.tui.story import StoryStage, pictures
from tiltyard.games.duel.tui.field import field, gauges
from tiltyard.games.saga.tui.route import route, route_height
from tiltyard.session.screen import Screen


class MapStage(StoryStage):
    is_news_first = True

    def __init__(self) -> None:
        super().__init__(Canvas(route))

    def scene_height(self, screen: Screen) -> int:
        return route_height(screen)


class ArenaStage(StoryStage):
    is_news_first = True
    DEFAULT_CSS = """
    ArenaStage #gauges { height: 3; }
    ArenaStage #gauges Canvas { padding: 0 1; }
    ArenaStage #news { min-height: 3; content-align: left bottom; }
    Window.coached ArenaStage #news { min-height: 2; }
    """

    def __init__(self) -> None:
        sides = (Canvas(partial(gauges, seat)) for seat in (0, 1))
        super().__init__(Horizontal(*sides, id="gauges"), Canvas(field))

    def scene_height(self, screen: Screen) -> int:
        return 3


class CounterStage(StoryStage):
    DEFAULT_CSS = "CounterStage { align-horizontal: center; }"

    def __init__(self) -> None:
        super().__init__(Canvas(pictures), FieldRow(0, "text", 10))

    def scene_height(self, screen: Screen) -> int:
        return 3


class AccountStage(TextStage):
    has_buttons_below = True


class GraphStage(Stage):
    DEFAULT_CSS = "GraphStage #point { height: 5; padding: 1 2 0 2; }"

    def compose(self) -> ComposeResult:
        yield Canvas(pointed_chart, lambda screen: screen.chart.title if screen.chart else "")
        yield Canvas(
            lambda screen, width, _height: stacked(wrapped(screen.lines, width)), id="point"
        )


STAGES: dict[str, type[Stage]] = {
    "map": MapStage,
    "arena": ArenaStage,
    "counter": CounterStage,
    "graph": GraphStage,
    "account": AccountStage,
}
