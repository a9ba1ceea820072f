"""Opening the full-screen game, where that can be done."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from tiltyard.cli.parser import Parser
from tiltyard.console.screen import tell_aside, warn
from tiltyard.console.terminal import Terminal
from tiltyard.core.errors import Refusal
from tiltyard.play.libraries import needing_libraries
from tiltyard.store.settings import Settings, load_settings
from tiltyard.text.common import how_to_resume
from tiltyard.text.language import _

if TYPE_CHECKING:
    from tiltyard.tui.app import TiltyardApp


def add_tui(parser: Parser) -> None:
    parser.add_argument("--tui", action="store_true", help=_("play full screen"))


def has_screen(terminal: Terminal) -> bool:
    return terminal.screen.is_lively and terminal.keyboard.is_terminal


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
            from tiltyard.tui.app import TiltyardApp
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
    from tiltyard.play.job import end_all_jobs

    with app.games.saves:
        if sitting := app.games.left_unfinished:
            tell_aside(how_to_resume(sitting.put_away(), sitting.record.players))
    end_all_jobs(app.return_code or 0)
    if app.return_code:
        raise SystemExit(app.return_code)
