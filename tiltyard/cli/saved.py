"""The commands that work on saved games: resume, history, export, import and replay."""

from argparse import Namespace
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.options import add_bot, add_coach, add_tui
from tiltyard.frontends.commands.parser import Command, Parser, whole_number
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.progress import run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n.language import N_, _, explain
from tiltyard.i18n.lines import Line
from tiltyard.session.messages import solving
from tiltyard.session.records import open_record
from tiltyard.session.transfer import add_games, export_all, export_one, read_games
from tiltyard.store.saves import Saves

_GAME_ID = whole_number(1)


def _setup_resume(parser: Parser) -> None:
    which = _("the game's number in the history (default: the last one left unfinished)")
    parser.add_argument("id", nargs="?", type=_GAME_ID, metavar="ID", help=which)
    add_coach(parser)
    without = _("go on without the coach, even if he was on")
    parser.add_argument("--no-coach", action="store_true", help=without)
    add_tui(parser)
    add_bot(parser)
    parser.set_defaults(run=_resume)


def _resume(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.frontends.commands.playing import start

    with Saves() as saves:
        if not (game_id := arguments.id or saves.last_unfinished()):
            terminal.show([Line(_("There is no unfinished game."))])
            return
        game = open_record(GAMES, saves, game_id)
    if game.match.outcome:
        raise Refusal("game {id} is over; to watch it: tiltyard replay {id}", id=game_id)
    start(game.record, arguments, terminal, game_id)


def _setup_history(parser: Parser) -> None:
    how_many = _("how many of the latest games to list (default: 20)")
    parser.add_argument("--last", type=whole_number(1), default=20, metavar="N", help=how_many)
    which = _("delete the game with this number, for good")
    parser.add_argument("--delete", type=_GAME_ID, metavar="ID", help=which)
    parser.set_defaults(run=_history)


def _history(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.session.history.gather import gather
    from tiltyard.session.history.text import history_lines

    with Saves() as saves:
        if arguments.delete:
            saves.delete(arguments.delete)
            terminal.show([Line(_("Game {id} is deleted.").format(id=arguments.delete))])
        else:
            history = run_with_progress(solving(), partial(gather, GAMES, arguments.last))
            terminal.show(history_lines(GAMES, history, saves))


def _setup_export(parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    number = _("the game's number in the history")
    which.add_argument("id", nargs="?", type=_GAME_ID, metavar="ID", help=number)
    which.add_argument("--all", action="store_true", help=_("every saved game, as one file"))
    parser.set_defaults(run=_export)


def _export(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        if arguments.all:
            terminal.output.write_data(export_all(GAMES, saves, warn))
        else:
            terminal.output.write_data(export_one(GAMES, saves.load(arguments.id)))


def _setup_import(parser: Parser) -> None:
    parser.add_argument("file", metavar=_("FILE"), help=_("an exported game, or a file of several"))
    parser.set_defaults(run=_import)


def _import(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        terminal.show([Line(explain(add_games(GAMES, saves, read_games(GAMES, arguments.file))))])


def _setup_replay(parser: Parser) -> None:
    which = _("the game's number in the history, or an exported file")
    parser.add_argument("source", type=id_or_path, metavar="ID|" + _("FILE"), help=which)
    parser.set_defaults(run=_replay)


def _replay(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        terminal.show(open_record(GAMES, saves, arguments.source).transcript())


def id_or_path(text: str) -> int | str:
    return _GAME_ID(text) if text.isascii() and text.isdigit() else text


COMMANDS = {
    "resume": Command(_setup_resume, N_("go on with a saved game")),
    "history": Command(_setup_history, N_("list the saved games, with win rates")),
    "export": Command(_setup_export, N_("print a saved game as a JSON record")),
    "import": Command(_setup_import, N_("add exported games to the saved ones")),
    "replay": Command(_setup_replay, N_("show a saved or exported game again")),
}
