"""Opening the full-screen game, where that can be done."""

from argparse import Namespace
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import print_notice, warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.tasks import end_all_tasks
from tiltyard.store.settings import Settings, load_settings

if TYPE_CHECKING:
    from tiltyard.session.page import Shell


def has_screen(terminal: Terminal) -> bool:
    return terminal.output.is_animated and terminal.keyboard.is_terminal


def full_screen(
    arguments: Namespace,
    terminal: Terminal,
    first: Callable[["Shell"], object] | None = None,
    trusted: Collection[str] = (),
) -> bool:
    """Runs the full screen, beginning on the page that `first` opens above the hall.

    Returns False, and says why, if line mode must be used instead.
    """
    try:
        if not has_screen(terminal):
            raise Refusal("the full screen needs a terminal")
        with needing_libraries():
            from tiltyard.frontends.tui.app import TiltyardApp
    except Refusal as cause:
        warn(Refusal("Going on in line mode: {cause}.", cause=cause))
        return False
    try:
        settings = load_settings()
    except Refusal:  # The fault was reported when the language was chosen.
        settings = Settings()
    app = TiltyardApp(arguments.games, settings, first, trusted)
    app.run_in_terminal()
    if advice := app.shell.shut_down():
        print_notice(advice)
    end_all_tasks(app.return_code or 0)
    if app.return_code:
        raise SystemExit(app.return_code)
    return True
