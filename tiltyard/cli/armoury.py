from argparse import Namespace

from tiltyard.cli.full_screen import add_tui, full_screen
from tiltyard.cli.parser import Parser
from tiltyard.console.armoury import ArmouryMenu
from tiltyard.console.screen import warn
from tiltyard.console.terminal import Terminal
from tiltyard.play.outfitter import Outfitter
from tiltyard.text.language import _


def setup(parser: Parser) -> None:
    parser.add_argument("--kit", metavar=_("FILE"), help=_("read the starting kit from a CSV file"))
    parser.add_argument("--save", metavar=_("FILE"), help=_("write the kit to a CSV file"))
    parser.add_argument(
        "--full",
        action="store_true",
        help=_("the whole catalogue, with sorting and searching by every parameter"),
    )
    add_tui(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    outfitter = Outfitter(arguments.kit, arguments.save, arguments.full, warn)
    if arguments.tui and full_screen(terminal, lambda app: app.visit("armoury.page", outfitter)):
        outfitter.save()
    else:
        ArmouryMenu(terminal, outfitter).run()
