"""`tiltyard armoury`."""

from argparse import Namespace
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.fetching import WORKBOOKS, fetch
from tiltyard.frontends.commands.full_screen import full_screen
from tiltyard.frontends.commands.options import add_tui
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.armoury.console import run_menu
from tiltyard.games.armoury.session import ArmourySession, KeptSession
from tiltyard.i18n.language import _
from tiltyard.store.tables import is_workbook


def setup(parser: Parser) -> None:
    kit = _("read the starting kit from a .csv or .xlsx file")
    parser.add_argument("--kit", metavar=_("FILE"), help=kit)
    parser.add_argument("--save", metavar=_("FILE"), help=_("write the kit to a CSV file"))
    full = _("the whole catalogue, with sorting and searching by every parameter")
    parser.add_argument("--full", action="store_true", help=full)
    keep = _("use the kit that the hall keeps between visits")
    parser.add_argument("--keep", action="store_true", help=keep)
    add_tui(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.keep and (arguments.kit or arguments.save):
        raise Refusal("--keep has a file of its own, so give neither --kit nor --save")
    fetch(WORKBOOKS * is_workbook(arguments.kit or ""))
    if arguments.keep:
        session: ArmourySession = KeptSession(arguments.full, warn)
    else:
        session = ArmourySession(arguments.kit, arguments.save, arguments.full, warn)

    def open_page(shell: Any) -> None:
        from tiltyard.games.armoury.pages.armoury import ArmouryPage

        shell.open(ArmouryPage(shell, session))

    if arguments.tui and full_screen(arguments, terminal, open_page):
        session.save()
    else:
        run_menu(terminal, session)
