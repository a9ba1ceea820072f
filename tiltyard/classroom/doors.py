"""What the classroom adds to the browser's hall. Its pages are imported only when opened."""

from tiltyard.i18n.language import _
from tiltyard.session.page import MenuEntry, Shell


def doors(shell: Shell) -> dict[str, MenuEntry]:
    def open_self_check() -> None:
        from tiltyard.classroom.marking.self_check import SelfCheckPage

        shell.open(SelfCheckPage(shell))

    about = _("For students: see whether your own solution does what the assignment asks.")
    return {"M": MenuEntry("marking", _("Check my program"), about, (), open_self_check)}
