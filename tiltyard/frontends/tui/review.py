"""Stepping through a finished game, along the chart of its winning chances."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.core.advice import ERRORS, Review
from tiltyard.core.game import HUMAN
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import painted, pressing, stacked, styled, wrapped
from tiltyard.i18n.chart import columns_of
from tiltyard.i18n.lines import Line, Lines, Row
from tiltyard.session.coach import review_text as text
from tiltyard.session.coach.advice_text import advice_lines
from tiltyard.session.coaching import Coach, retry_of
from tiltyard.session.pages import records_text as words
from tiltyard.session.records import Replayed


class ReviewPage(Page):
    DEFAULT_CSS = """
    ReviewPage #chart { height: 1fr; min-height: 10; }
    ReviewPage #below { height: 1fr; min-height: 11; max-height: 15; }
    ReviewPage #decision { width: 3fr; }
    ReviewPage #totals { width: 2fr; min-width: 33; }
    """

    def __init__(self, game: Replayed, coach: Coach, review: Review) -> None:
        super().__init__()
        self._game, self._explainer, self._review = game, coach.explainer, review
        self.cursor = review.costliest[0].number - 1 if review.costliest else 0

    def heading(self) -> str:
        return text.heading(self._game.record, self._game.match.game, self._review).text

    def aside(self) -> str:
        return words.accuracy(self._review.accuracy)

    def explanation(self) -> Lines:
        return words.review_explanation()

    def content(self) -> ComposeResult:
        yield Canvas(self._draw_chart, lambda: self._chart(80, 3)[0].text, id="chart")
        with Horizontal(id="below"):
            yield Canvas(self._draw_decision, self._decision_title, id="decision")
            yield Canvas(self._draw_totals, str, id="totals")

    def keys(self) -> Sequence[Key]:
        decisions, labels = self._review.decisions, words.review_keys()
        if not decisions:
            return ()
        keys = [
            Key("left", labels["left"], partial(self._go_to, self.cursor - 1)),
            Key("right", labels["right"], partial(self._go_to, self.cursor + 1)),
            Key("home", "", partial(self._go_to, 0)),
            Key("end", "", partial(self._go_to, len(decisions))),
            *(Key(f"#{index}", "", partial(self._go_to, index)) for index in range(len(decisions))),
        ]
        errors = [one.number - 1 for one in decisions if one.grade in ERRORS]
        if errors:
            following = next((index for index in errors if index > self.cursor), errors[0])
            keys.append(Key("M", labels["error"], partial(self._go_to, following)))
        if self._game.record.players[self._review.seat] == HUMAN:
            keys.append(Key("R", labels["retry"], self._retry))
        return [*keys, Key("S", labels["summary"], self._summarise)]

    def _go_to(self, index: int) -> None:
        self.cursor = min(max(index, 0), len(self._review.decisions) - 1)

    def _retry(self) -> None:
        self.yard.games.play(retry_of(self._game, self._review.decisions[self.cursor]))

    def _summarise(self) -> None:
        self.yard.read(self.heading, partial(text.review_lines, self._explainer, self._review))

    def _chart(self, width: int, height: int) -> tuple[Line, list[Row], Line]:
        title, *rows, legend = text.standings_chart(self._review, width, height)
        assert isinstance(title, Line)
        assert isinstance(legend, Line)
        return title, [row for row in rows if isinstance(row, Row)], legend

    def _draw_chart(self, width: int, height: int) -> Content:
        _title, rows, legend = self._chart(width, max(height - 2, 3))
        margin = len(rows[0].spans[0].text)
        columns = columns_of(len(self._review.decisions) + 1, max(width - margin, 1))
        here = [index for index, points in enumerate(columns) if self.cursor in points]
        drawn = []
        for row in rows:
            whole = painted(row).stylize("$primary", margin + here[0], margin + here[-1] + 1)
            cells = (
                pressing(f"#{points[0]}", whole[margin + index])
                for index, points in enumerate(columns)
            )
            drawn.append(whole[:margin] + Content("").join(cells))
        pointer = styled(" " * (margin + here[0]) + "▲", "bold $primary")
        fits = pointer.cell_length + len(legend.text) + 2 <= width
        if fits:
            last = pointer + legend.text.rjust(width - pointer.cell_length)
        else:
            last = Content(legend.text) + pointer[len(legend.text) :]
        return stacked([*drawn, last])

    def _decision_title(self) -> str:
        if not (decisions := self._review.decisions):
            return ""
        return words.decision_of(self.cursor + 1, len(decisions))

    def _draw_decision(self, width: int, height: int) -> Content:
        if not self._review.decisions:
            return stacked(text.review_lines(self._explainer, self._review, width)[:1])
        decision = self._review.decisions[self.cursor]
        rows = wrapped(text.explained(self._explainer, decision), width)
        options = advice_lines(self._explainer, decision.view, decision.advice)[:-1]
        more = wrapped([Line(), *options], width)
        return stacked(rows + more if len(rows + more) <= height else rows)

    def _draw_totals(self, width: int, _height: int) -> Content:
        counts, *habits = text.verdict(self._explainer, self._review)[
            self._review.accuracy is not None :
        ]
        warning = [words.predictable()] if habits else []
        return stacked([*text.reckoning(self._review, width), Line(), counts, *warning])


PAGE = ReviewPage
