"""Progress, while something is solved in the background."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from tiltyard.core.errors import Refusal
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import bar, stacked
from tiltyard.i18n.lines import Line
from tiltyard.session.messages import progress_line, solving
from tiltyard.session.pages import text as words
from tiltyard.session.tasks import Job


class WaitingPage(Page):
    DEFAULT_CSS = "WaitingPage #meter { content-align: center middle; text-align: center; }"

    def __init__(self, job: Job[Any], then: Callable[[Any], object]) -> None:
        super().__init__()
        self._job = job
        self._then = then

    def heading(self) -> str:
        return solving()

    def content(self) -> ComposeResult:
        yield Canvas(self._draw, id="meter")

    def common_keys(self) -> Sequence[Key]:
        return [Key("escape", words.cancel_key(), self.leave)]

    def on_mount(self) -> None:
        self._timer = self.set_interval(0.05, self._look)

    def on_unmount(self) -> None:
        self._job.cancel()

    def _look(self) -> None:
        if not self._job.future.done():
            self.redraw()
        elif self.app.screen is self:
            self._timer.stop()
            self.leave()
            try:
                self._then(self._job.future.result())
            except Refusal as refusal:
                self.yard.warn(refusal)

    def _draw(self, width: int, _height: int) -> Content:
        status = progress_line(solving(), self._job.share, self._job.seconds)
        meter = bar(self._job.share, min(width - 8, 60), "$primary")
        return stacked([Line(status), Line(), meter, Line(), words.while_waiting()])
