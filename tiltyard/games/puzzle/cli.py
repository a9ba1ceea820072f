"""`tiltyard puzzle`."""

from argparse import Namespace
from functools import partial

from tiltyard.frontends.commands.options import add_tui
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.puzzle.files import MOST_NUMBER
from tiltyard.games.puzzle.session import first_unsolved, new_puzzle, under_way
from tiltyard.i18n.language import _
from tiltyard.session.spec import GameSpec
from tiltyard.store.saves import Saves


def setup(spec: GameSpec, parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group()
    about = _("1 to 5 are lessons (default: the first that you have not solved)")
    which.add_argument(
        "number", nargs="?", type=whole_number(1, MOST_NUMBER), metavar="N", help=about
    )
    same = _("today's puzzle, by UTC: the same for everyone")
    which.add_argument("--daily", action="store_true", help=same)
    add_tui(parser)
    parser.set_defaults(run=partial(_play, spec), coach=False)


def _play(spec: GameSpec, arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        number = None if arguments.daily else arguments.number or first_unsolved(spec, saves)
        record = new_puzzle(spec, number)
        if game_id := under_way(saves, record):
            record = saves.load(game_id)
    start(record, arguments, terminal, game_id)
