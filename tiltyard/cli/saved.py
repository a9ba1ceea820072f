"""The commands that work on saved games."""

from argparse import Namespace

from tiltyard.frontends.commands.full_screen import add_tui, full_screen
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.commands.playing import add_bot, add_coach
from tiltyard.frontends.console.dialogue import host_for, patiently, show_replay
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _
from tiltyard.session.messages import nothing_to_resume
from tiltyard.session.records import open_record
from tiltyard.session.session import Session
from tiltyard.store.record_file import to_json
from tiltyard.store.saves import Saves

_GAME_ID = whole_number(1)


def setup_resume(parser: Parser) -> None:
    which = _("the game's number in the history (default: the last one left unfinished)")
    parser.add_argument("id", nargs="?", type=_GAME_ID, metavar="ID", help=which)
    add_coach(parser)
    add_tui(parser)
    add_bot(parser)
    parser.set_defaults(run=_resume)


def setup_history(parser: Parser) -> None:
    how_many = _("how many of the latest games to list (default: 20)")
    parser.add_argument("--last", type=whole_number(1), default=20, metavar="N", help=how_many)
    parser.set_defaults(run=_history)


def setup_export(parser: Parser) -> None:
    parser.add_argument(
        "id", type=_GAME_ID, metavar="ID", help=_("the game's number in the history")
    )
    parser.set_defaults(run=_export)


def setup_replay(parser: Parser) -> None:
    which = _("the game's number in the history, or an exported file")
    parser.add_argument("source", type=id_or_path, metavar="ID|" + _("FILE"), help=which)
    parser.set_defaults(run=_replay)


def id_or_path(text: str) -> int | str:
    return _GAME_ID(text) if text.isascii() and text.isdigit() else text


def _resume(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        if game_id := arguments.id or saves.last_unfinished():
            session = Session.resume(game_id, saves, warn, patiently, arguments.bot)
            coached = arguments.coach
            if not (
                arguments.tui
                and full_screen(
                    terminal, lambda app: app.games.resume(game_id, coached), arguments.bot
                )
            ):
                host_for(terminal, session).run(game_id, coached)
        else:
            terminal.show([nothing_to_resume()])


def _history(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.session.history.gather import chronicle
    from tiltyard.session.history.text import history

    with Saves() as saves:
        terminal.show(history(chronicle(saves, arguments.last, patiently), terminal.output.width))


def _export(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        terminal.output.write(to_json(saves.load(arguments.id)))


def _replay(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        show_replay(terminal, open_record(saves, arguments.source))
