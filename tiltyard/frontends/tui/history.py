"""The saved games: go on with an unfinished one, or review a finished one."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from tiltyard.core.history import History
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import (
    CURSOR,
    centred,
    painted,
    pressing,
    stacked,
    styled,
    wrapped,
)
from tiltyard.i18n.lines import Line, Lines, table
from tiltyard.session.history import text
from tiltyard.session.pages import records_text as words
from tiltyard.session.pages import text as frame


class HistoryPage(Page):
    DEFAULT_CSS = """
    HistoryPage #games { height: auto; max-height: 60%; margin: 1 0 0 0; }
    HistoryPage #numbers { padding: 0 1; }
    """

    def __init__(self, chronicle: History) -> None:
        super().__init__()
        self._chronicle = chronicle
        self.cursor = 0

    def heading(self) -> str:
        return words.history_title()

    def explanation(self) -> Lines:
        return words.history_explanation()

    def content(self) -> ComposeResult:
        yield Canvas(self._draw_games, id="games")
        yield Canvas(self._draw_numbers, id="numbers")

    def keys(self) -> Sequence[Key]:
        if not (games := self._chronicle.games):
            return ()
        opens = words.open_key(is_finished=bool(games[self.cursor].result))
        return [
            Key("up", frame.scroll_keys()[0], partial(self._move, -1)),
            Key("down", frame.scroll_keys()[1], partial(self._move, 1)),
            Key("enter", opens, partial(self._open, self.cursor)),
            Key("S", words.statistics_key(), self._show_statistics),
            *(Key(f"#{index}", "", partial(self._open, index)) for index in range(len(games))),
        ]

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self.press("down")

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self.press("up")

    def _move(self, step: int) -> None:
        self.cursor = min(max(self.cursor + step, 0), len(self._chronicle.games) - 1)

    def _open(self, index: int) -> None:
        self.cursor, games = index, self.yard.games
        game = self._chronicle.games[index]
        if game.result:
            games.review(games.saves.load(game.id))
        else:
            self.leave()  # This list would be out of date afterwards.
            games.resume(game.id)

    def _show_statistics(self) -> None:
        self.yard.read(words.history_title, partial(text.statistics, self._chronicle))

    def _draw_games(self, _width: int, _height: int) -> Content:
        width, height = self.app.size
        if not self._chronicle.games:
            return centred(painted(text.no_games()), width)
        heading, *rows = map(painted, table(text.game_rows(self._chronicle), 1000, "><<<<>"))
        wide = max(row.cell_length for row in (heading, *rows))
        room = max((height - 3) * 3 // 5 - 1, 1)
        first = min(max(self.cursor - room // 2, 0), max(len(rows) - room, 0))
        shown = [Content(" ") + heading.pad_right(wide - heading.cell_length)]
        for index in range(first, min(first + room, len(rows))):
            plain = rows[index].plain.ljust(wide)
            row = styled(f"▶{plain}", CURSOR) if index == self.cursor else Content(f" {plain}")
            shown.append(pressing(f"#{index}", row))
        return stacked(centred(row[:width], width) for row in shown)

    def _draw_numbers(self, width: int, height: int) -> Content:
        """As many whole tables as fit; S has them all."""
        rows = wrapped([*text.statistics(self._chronicle, width), Line()], width)
        breaks = [index for index, row in enumerate(rows[: height + 1]) if not row]
        rows = rows[: max(breaks, default=0)]
        wide = max((row.cell_length for row in rows), default=0)
        return stacked(row.pad_left((width - wide) // 2) for row in rows)


PAGE = HistoryPage
