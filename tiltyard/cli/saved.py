"""The commands that work on saved games. Every start imports this, so it imports little."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.options import add_bot, add_coach, add_tui
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Line
from tiltyard.session.messages import solving

if TYPE_CHECKING:
    from tiltyard.store.saves import Saves

_GAME_ID = whole_number(1)


def setup_resume(parser: Parser) -> None:
    which = _("the game's number in the history (default: the last one left unfinished)")
    parser.add_argument("id", nargs="?", type=_GAME_ID, metavar="ID", help=which)
    add_coach(parser)
    without = _("go on without the coach, even if he was on")
    parser.add_argument("--no-coach", action="store_true", help=without)
    add_tui(parser)
    add_bot(parser)
    parser.set_defaults(run=_resume)


def setup_history(parser: Parser) -> None:
    how_many = _("how many of the latest games to list (default: 20)")
    parser.add_argument("--last", type=whole_number(1), default=20, metavar="N", help=how_many)
    which = _("delete the game with this number, for good")
    parser.add_argument("--delete", type=_GAME_ID, metavar="ID", help=which)
    parser.set_defaults(run=_history)


def setup_export(parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    number = _("the game's number in the history")
    which.add_argument("id", nargs="?", type=_GAME_ID, metavar="ID", help=number)
    which.add_argument("--all", action="store_true", help=_("every saved game, as one file"))
    parser.set_defaults(run=_export)


def setup_import(parser: Parser) -> None:
    which = _("an exported game, or a file of several")
    parser.add_argument("file", metavar=_("FILE"), help=which)
    parser.set_defaults(run=_import)


def setup_replay(parser: Parser) -> None:
    which = _("the game's number in the history, or an exported file")
    parser.add_argument("source", type=id_or_path, metavar="ID|" + _("FILE"), help=which)
    parser.set_defaults(run=_replay)


def id_or_path(text: str) -> int | str:
    return _GAME_ID(text) if text.isascii() and text.isdigit() else text


def _resume(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.frontends.commands.playing import start
    from tiltyard.session.records import open_record

    with _saves() as saves:
        if not (game_id := arguments.id or saves.last_unfinished()):
            terminal.show([Line(_("There is no unfinished game."))])
            return
        game = open_record(GAMES, saves, game_id)
    if game.match.outcome:
        raise Refusal("game {id} is over; to watch it: tiltyard replay {id}", id=game_id)
    start(game.record, arguments, terminal, game_id)


def _history(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.frontends.console.progress import run_with_progress
    from tiltyard.session.history.gather import gather
    from tiltyard.session.history.text import history_lines

    if arguments.delete:
        with _saves() as saves:
            saves.delete(arguments.delete)
        terminal.show([Line(_("Game {id} is deleted.").format(id=arguments.delete))])
        return
    history = run_with_progress(solving(), partial(gather, GAMES, arguments.last))
    terminal.show(history_lines(GAMES, history, _saves()))


def _export(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.session.transfer import export_all, export_one

    with _saves() as saves:
        if arguments.all:
            text = export_all(GAMES, saves, warn)
        else:
            text = export_one(GAMES, saves.load(arguments.id))
    terminal.output.write_data(text)


def _import(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.session.transfer import add_games, read_games

    checked = read_games(GAMES, arguments.file)
    with _saves() as saves:
        terminal.show([Line(explain(add_games(GAMES, saves, checked)))])


def _replay(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.session.records import open_record

    with _saves() as saves:
        terminal.show(open_record(GAMES, saves, arguments.source).transcript())


def _saves() -> "Saves":
    from tiltyard.store.saves import Saves

    return Saves()
