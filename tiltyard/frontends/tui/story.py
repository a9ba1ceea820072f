"""A picture with its story, over a list of choices with their terms."""

import re

from textual.content import Content
from textual.widget import Widget

from tiltyard.frontends.tui.canvas import Canvas, Resized, Stage
from tiltyard.frontends.tui.menu import ChoiceList, list_row, listed
from tiltyard.frontends.tui.paint import FAINT, styled
from tiltyard.frontends.tui.rows import (
    Rows,
    beside,
    centred,
    column,
    fitted_to,
    latest,
    middled,
    stacked,
    wrapped,
    wrapped_as,
)
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.session.screen import Choice, Screen

_LEAST_TERMS_WIDTH, _TEXT_WIDTH = 36, 56


class StoryStage(Stage):
    DEFAULT_CSS = """
    StoryStage { padding: 0 1; }
    StoryStage #terms, StoryStage #news { height: auto; }
    Window.roomy StoryStage #news { margin: 1 0; }
    """

    is_news_first = False

    def __init__(self, *scene: Widget) -> None:
        """`scene` takes the place of the pictures."""
        self._list = ChoiceList()
        self._terms: Rows = []
        choices = (self._list, Canvas(lambda *_: stacked(self._terms), id="terms"))
        news = Canvas(self._draw_news, id="news")
        below = (news, *choices) if self.is_news_first else (*choices, news)
        super().__init__(*scene or [Canvas(pictures)], *below)

    def scene_height(self, screen: Screen) -> int:
        """The rows that the list should leave for the scene."""
        return 0

    def show(self, screen: Screen) -> None:
        """Lists each choice with its terms. If they must be cut, the current one's go below."""
        choices, self._terms = listed(screen), []
        left = max((len(one.label) for one in choices), default=0) + 6
        terms = [_terms(one) for one in choices]
        width = min(self.app.size.width - 2, left + max([_LEAST_TERMS_WIDTH, *map(len, terms)]))
        blocks = [_wrapped(one, width - left) for one in terms]
        taken = len(self._news(screen)) + self.scene_height(screen)
        margin = max((self.app.size.width - 2 - width) // 2, 0)
        is_too_tall = taken + sum(map(len, blocks)) > self.size.height
        if choices and (width - left < _LEAST_TERMS_WIDTH or is_too_tall):
            blocks = [[fitted_to(one, width - left)] for one in terms]
            in_full = [_wrapped(styled(one.plain, "bold"), width - 4) for one in terms]
            below = [row.pad_left(4) for row in in_full[screen.cursor % len(terms)]]
            below = column(below, width, max(map(len, in_full)))
            self._terms = [row.pad_left(margin) for row in below]
        indent = Content("\n" + " " * left)
        rows = [
            list_row(one, at == screen.cursor, left - 1) + " " + indent.join(block)
            for at, (one, block) in enumerate(zip(choices, blocks, strict=True))
        ]
        self._list.fill(rows, screen.cursor)
        self._list.display, self._list.styles.offset = bool(rows), (margin, 0)
        self._list.styles.width = self.app.size.width - 2 - margin
        self.query_one("#terms").display = bool(self._terms)

    def on_resize(self) -> None:
        self.post_message(Resized())

    def _news(self, screen: Screen) -> Rows:
        is_tight = screen.advice and not self.screen.has_class("roomy")
        return latest(screen.lines, self.app.size.width - 2, 2 if is_tight else 4) or [Content()]

    def _draw_news(self, screen: Screen, width: int, _height: int) -> Content:
        return middled(self._news(screen), width - 2)


def pictures(screen: Screen, width: int, height: int) -> Content:
    """Draws the scene's pictures beside its words. Pictures are dropped until the words fit."""
    if height <= 0:
        return Content()
    lines = [line for figure in screen.scene for line in figure.lines]
    drawn = [rows for one in screen.scene if (rows := fitted(one.sprite, width * 4 // 9, height))]
    while True:
        taken = sum(rows[0].cell_length + 1 for rows in drawn)
        room = min(width - taken, _TEXT_WIDTH if drawn else width)
        text = wrapped(lines, room)
        if not drawn or (len(text) <= height and room >= 18 * len(drawn)):
            break
        drawn.pop()
    while len(text) > height:  # Whole lines are dropped, so that no sentence is cut.
        text = wrapped(lines := lines[:-1], room)
    columns = [column(rows, rows[0].cell_length + 1, height) for rows in drawn]
    text = [row.rstrip() for row in text]
    columns.append(column(text, max((row.cell_length for row in text), default=0), height))
    return stacked(centred(row, width) for row in beside(columns))


def _terms(choice: Choice) -> Content:
    style = FAINT if choice.disabled_reason else "$text-error" if choice.is_risky else ""
    return styled(choice.disabled_reason or choice.forecast, style)


def _wrapped(terms: Content, width: int) -> Rows:
    """Wraps the terms so that each number stays on the same row as the word before it."""
    return wrapped_as(terms, re.sub(r" (?=[+-]?\d|\w \d)", "\u00a0", terms.plain), width)
