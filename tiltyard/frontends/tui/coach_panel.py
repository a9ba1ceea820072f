"""The coach, under the stage. It solves the game in the background while play goes on."""

from collections.abc import Callable
from typing import Any

from textual.content import Content

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.paint import bar, packed, painted, stacked
from tiltyard.i18n.language import current, explain
from tiltyard.i18n.lines import Line
from tiltyard.session.coaching import Coach
from tiltyard.session.messages import progress_line, solving
from tiltyard.session.opponents import reporting_to
from tiltyard.session.pages import text as words
from tiltyard.session.session import Session
from tiltyard.session.tasks import Job


class CoachPanel(Canvas):
    DEFAULT_CSS = "CoachPanel { height: auto; min-height: 5; display: none; }"

    def __init__(self, session: Session, view: Callable[[], Any]) -> None:
        """`view` gives the position to advise on, or None between turns."""
        super().__init__(self._draw_advice, self._heading)
        self.is_wanted = False
        self._sitting = session
        self._view = view
        self._job: Job[Coach] | None = None
        self._is_solving = False
        self._advised: tuple[object, list[Line]] = (None, [])

    @property
    def is_busy(self) -> bool:
        return self._is_solving

    def toggle(self) -> None:
        self.is_wanted = not self.is_wanted
        if self._job is None:
            self._job = Job(self._hire)
            self._watch()

    def redraw(self) -> None:
        self.display = self.is_wanted and not self._sitting.match.outcome
        if self.display:
            super().redraw()

    def on_unmount(self) -> None:
        if self._job:
            self._job.cancel()

    def _hire(self, progress: Progress) -> Coach:
        return Coach(self._sitting.record.game, self._sitting.match.game, reporting_to(progress))

    def _watch(self) -> None:
        self._is_solving = self._job is not None and not self._job.future.done()
        if self._is_solving:
            self.set_timer(0.1, self._watch)
        self.redraw()

    def _lines(self) -> list[Line]:
        """A heading, a line for each option, and the reason; or nothing, with no advice to give."""
        if self._job is None or self.is_busy or self._job.future.exception():
            return []
        if (view := self._view()) is None:
            return []
        occasion = (len(self._sitting.match.moves), current())
        if self._advised[0] != occasion:
            self._advised = (occasion, self._job.future.result().advice(view))
            self._sitting.mark_coached()
        return self._advised[1]

    def _heading(self) -> str:
        return lines[0].text if (lines := self._lines()) else words.coach_title()

    def _draw_advice(self, width: int, _height: int) -> Content:
        if self._job and self.is_busy:
            status = progress_line(solving(), self._job.share, self._job.seconds)
            return stacked([Line(status), bar(self._job.share, width, "$primary")])
        if self._job and (error := self._job.future.exception()):
            if not isinstance(error, Refusal):
                raise error
            return painted(words.no_coach(explain(error)))
        if not (lines := self._lines()):
            return Content()
        _heading, *options, reason = lines
        compact = (painted(one._replace(text=" ".join(one.text.split()))) for one in options)
        return stacked([*packed(compact, " │ ", self.app.size.width - 4), reason])
