"""The pages that only show something: a text, or the progress of long work."""

from collections.abc import Callable, Sequence
from typing import Any

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line
from tiltyard.session.messages import solving
from tiltyard.session.page import Action, Page, Shell, action, progress_of
from tiltyard.session.screen import Frame, Screen
from tiltyard.session.tasks import Task


class ReadingPage(Page):
    def __init__(self, shell: Shell, title: str, lines: Blocks) -> None:
        super().__init__(shell)
        self._screen = Screen("text", title, lines=lines)

    def draw(self) -> Screen:
        return self._screen

    def common_actions(self) -> Sequence[Action]:
        others = (action(key, "", self.shell.close) for key in ("enter", "?", "Q"))
        return [action("escape", _("back"), self.shell.close), *others]


class WaitingPage(Page):
    def __init__(self, shell: Shell, task: Task[Any], then: Callable[[Any], object]) -> None:
        super().__init__(shell)
        self._task, self._then = task, then

    def draw(self) -> Screen:
        return waiting(solving(), self._task, solving())

    def common_actions(self) -> Sequence[Action]:
        return [action("escape", _("cancel"), self.shell.close)]

    def frames(self) -> list[Frame]:
        if self._task.done.is_set():
            self.shell.close()
            self._then(self._task.result())
        return []

    def closed(self) -> None:
        self._task.cancel()


def waiting(title: str, task: Task[Any], label: str) -> Screen:
    note = Line(_("The answer is kept, so next time there is no wait."), "note")
    return Screen("waiting", title, lines=[note], progress=progress_of(task, label), is_live=True)
