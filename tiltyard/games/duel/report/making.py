"""A report from start to finish: measure, capture, draw, and set in type."""

from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.report.inputs import Inputs
from tiltyard.games.duel.report.screens import capture_screens
from tiltyard.games.duel.report.study.findings import study


def make_report(inputs: Inputs, progress: Progress) -> str:
    findings = study(inputs, part(progress, 0, 0.75))
    screens = capture_screens(inputs, findings.series[0].rounds, part(progress, 0.75, 0.85))

    from tiltyard.games.duel.report.page import (
        render,  # matplotlib loads slowly; a refusal comes first.
    )

    return render(findings, screens, part(progress, 0.85, 1))
