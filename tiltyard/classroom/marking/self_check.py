"""The browser's page on which a student pastes or drops a Python program, and gets it marked."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tiltyard.bots import browser_sandbox
from tiltyard.classroom.marking import text
from tiltyard.classroom.marking.dialogue import TOTAL_SECONDS
from tiltyard.classroom.marking.hosts.browser import mark_here
from tiltyard.classroom.marking.marker import STATEMENTS, Marks
from tiltyard.classroom.marking.project import MAX_SOURCE, PASTED, Project, find_project
from tiltyard.classroom.marking.rubric import read_rubric
from tiltyard.classroom.marking.source import PYTHON
from tiltyard.classroom.marking.submissions import one_student
from tiltyard.classroom.marking.verdicts import Verdict
from tiltyard.core.errors import Refusal
from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.page import Action, Page, Shell, action, progress_of
from tiltyard.session.pages.simple import WaitingPage
from tiltyard.session.screen import Choice, Field, Screen
from tiltyard.store.files import blamed_on, read_text


class SelfCheckPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._statement, self._name, self._code = STATEMENTS["hero"], PASTED, ""
        self._checked = ""  # A reload brings back this code, and not every keystroke since.

    def draw(self) -> Screen:
        about = _("Paste a Python program, or drop its file or zip here. It stays on this device.")
        fields = [
            Field("option", _("Assignment"), _(self._statement.title)),
            Field("code", _("Your program") if self._name == PASTED else self._name, self._code),
        ]
        return Screen("marking", _("Check my program"), lines=[Line(about)], fields=fields)

    def actions(self) -> Sequence[Action]:
        opening = Action(Choice("F", _("open a file"), takes_file=".py,.zip"), self._open)
        return [action("R", _("check"), self._check_code, "button"), opening]

    def help(self) -> list[Line]:
        titles = (Line(f"• {rule.title}") for rule in self._statement.rules())
        return [Line(_(self._statement.title), "title"), *titles, Line(), Line(text.caution())]

    def fill(self, field: int, value: str) -> None:
        if len(value.encode(errors="replace")) > MAX_SOURCE:
            raise Refusal(
                "the file is larger than the limit of {limit} KiB", limit=MAX_SOURCE >> 10
            )
        self._code, self._name = value, self._name if value.strip() else PASTED

    def nudge(self, field: int, by: int) -> None:
        names = list(STATEMENTS)
        self._statement = STATEMENTS[names[(names.index(self._statement.name) + by) % len(names)]]

    def remembered(self) -> Any:
        return [self._statement.name, self._name, self._checked]

    def restore(self, remembered: Any) -> None:
        name, self._name, self._checked = remembered
        self._statement, self._code = STATEMENTS[name], self._checked

    def _open(self) -> None:
        assert self.shell.browser
        with self.shell.browser.uploaded() as name, blamed_on(name):
            if not name.lower().endswith((".py", ".txt")):
                return self._check(one_student(Path(name)).project(self._statement.topic))
            self._code = read_text(name, MAX_SOURCE)
            self._name = name if name.endswith(".py") else PASTED
        return self._check_code()

    def _check_code(self) -> None:
        if not self._code.strip():
            raise Refusal("First paste your program, or open its file.")
        self._checked = self._code
        self._check(find_project({self._name: self._code.encode(errors="replace")}, "^"))

    def _check(self, project: Project) -> None:
        if project.language != PYTHON:
            raise Refusal("the browser checks only Python; for other languages, use tiltyard mark")
        statement, entry = self._statement, str(project.entry.path)
        call = (mark_here, statement.name, project.files, entry, language.current())

        def marked(_progress: object) -> dict[str, Verdict]:
            confinement = browser_sandbox.current
            assert confinement
            try:
                answer = confinement.call(*call, seconds=1.5 * TOTAL_SECONDS, afresh=True)
            except browser_sandbox.Stopped:
                answer = None
            return {rule.key: _verdict_in(answer, rule.key) for rule in statement.rules()}

        def show(verdicts: dict[str, Verdict]) -> None:
            marks = Marks(verdicts, True, "" if entry == PASTED else entry)
            self.shell.read(_(statement.title), text.student_lines(marks, read_rubric(statement)))

        self.shell.open(_MarkingPage(self.shell, self.shell.start(marked), show))


class _MarkingPage(WaitingPage):
    def draw(self) -> Screen:
        note = Line(_("The marker is playing your program. This takes a few seconds."), "note")
        progress = progress_of(self._task, "")._replace(label=_("Marking"))
        return Screen("waiting", _("Marking"), lines=[note], progress=progress, is_live=True)


def _verdict_in(answer: object, key: str) -> Verdict:
    """The program may have broken or forged the answer."""
    match answer.get(key) if isinstance(answer, dict) else None:
        case ["pass" | "fail" | "unseen" as outcome, str(reason), list(lines)]:
            return Verdict(outcome, reason, list(map(str, lines)))
    raise Refusal("The check broke down. The program may have hung, or used up the memory.")
