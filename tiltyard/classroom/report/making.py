"""Makes a report: measures the duel, captures screens, draws charts and renders the document."""

from tiltyard.classroom.report.inputs import Inputs
from tiltyard.classroom.report.screens import capture_screens
from tiltyard.classroom.report.study.findings import study
from tiltyard.classroom.report.title_page import TitlePage
from tiltyard.core.progress import Progress, part


def make_report(inputs: Inputs, title: TitlePage, for_word: bool, progress: Progress) -> bytes:
    """The Word document is converted from the page, so the two cannot differ."""
    findings = study(inputs, part(progress, 0, 0.75))
    screens = capture_screens(inputs, findings.series[0].rounds, part(progress, 0.75, 0.85))

    # These load slowly, so bad input is refused before they are imported.
    from tiltyard.classroom.report.page import render

    page = render(findings, screens, title, for_word, part(progress, 0.85, 0.97))
    if not for_word:
        return page.encode()
    from tiltyard.classroom.report.word.document import word_document

    return word_document(page)
