"""Makes a report: measures the duel, captures screens, draws charts and renders the page."""

from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.report.inputs import Inputs
from tiltyard.games.duel.report.screens import capture_screens
from tiltyard.games.duel.report.study.findings import study


def make_report(inputs: Inputs, progress: Progress) -> str:
    findings = study(inputs, part(progress, 0, 0.75))
    screens = capture_screens(inputs, findings.series[0].rounds, part(progress, 0.75, 0.85))

    # matplotlib loads slowly, so bad input is refused before this import.
    from tiltyard.games.duel.report.page import render

    return render(findings, screens, part(progress, 0.85, 1))
