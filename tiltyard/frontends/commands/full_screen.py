"""Opening the full-screen game, where that can be done."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.output import tell_aside, warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.messages import how_to_resume
from tiltyard.store.settings import Settings, load_settings

if TYPE_CHECKING:
    from tiltyard.frontends.tui.app import TiltyardApp


def add_tui(parser: Parser) -> None:
    parser.add_argument("--tui", action="store_true", help=_("play full screen"))


def has_screen(terminal: Terminal) -> bool:
    return terminal.output.is_lively and terminal.keyboard.is_terminal


def full_screen(
    terminal: Terminal,
    first: Callable[["TiltyardApp"], object] | None = None,
    trusted: Collection[str] = (),
) -> bool:
    """False, after a word on why, if line mode must stand in."""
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
    except Refusal:  # It was reported when the language was chosen.
        settings = Settings()
    app = TiltyardApp(settings, first)
    app.trusted = trusted
    app.run()
    _see_out(app)
    return True


def _see_out(app: "TiltyardApp") -> None:
    from tiltyard.session.tasks import end_all_jobs

    with app.games.saves:
        if session := app.games.left_unfinished:
            tell_aside(how_to_resume(session.finish_saving(), session.record.players))
    end_all_jobs(app.return_code or 0)
    if app.return_code:
        raise SystemExit(app.return_code)
