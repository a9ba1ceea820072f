"""The commands that work on saved games: resume, history, export, import, replay and review."""

from argparse import Namespace
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.frontends.commands.options import add_bot, add_coach, add_seed, add_tui
from tiltyard.frontends.commands.parser import Command, Parser, whole_number
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.progress import run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n.language import N_, _, explain
from tiltyard.i18n.lines import Line
from tiltyard.session.messages import program, solving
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
    from tiltyard.session.history.text import game_table, no_games, statistics

    with Saves() as saves:
        if arguments.delete:
            saves.delete(arguments.delete)
            terminal.show([Line(_("Game {id} is deleted.").format(id=arguments.delete))])
            return
        history = run_with_progress(solving(), partial(gather, GAMES, arguments.last))
        if history.games:
            terminal.show([game_table(GAMES, history, saves), *statistics(GAMES, history, saves)])
        else:
            terminal.show([no_games()])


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
    parser.add_argument("source", type=_id_or_path, metavar="ID|" + _("FILE"), help=which)
    parser.set_defaults(run=_replay)


def _replay(arguments: Namespace, terminal: Terminal) -> None:
    with Saves() as saves:
        terminal.show(open_record(GAMES, saves, arguments.source).transcript())


def _setup_review(parser: Parser) -> None:
    which = _("the game's number in the history, or an exported file (default: the last finished)")
    parser.add_argument(
        "source", nargs="?", type=_id_or_path, metavar="ID|" + _("FILE"), help=which
    )
    whose = _("whose decisions to grade (default: the first person's)")
    parser.add_argument("--side", type=whole_number(1, 2), metavar="1|2", help=whose)
    again = _("play again from the review's decision number N")
    parser.add_argument("--retry", type=whole_number(1), metavar="N", help=again)
    add_seed(parser)
    add_coach(parser)
    add_bot(parser)
    parser.set_defaults(run=_review, tui=False)


def _review(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.frontends.commands.playing import start
    from tiltyard.session.coach import review_text as text
    from tiltyard.session.coaching import retry_of, review_title, reviewed

    with Saves() as saves:
        if not (source := arguments.source or saves.last_finished()):
            raise Refusal("there is no finished game to review")
        game = open_record(GAMES, saves, source)
    seat = arguments.side and arguments.side - 1
    coach, review = run_with_progress(solving(), partial(reviewed, game, seat))
    number = arguments.retry
    if number is None:
        terminal.show([Line(review_title(game, review.seat), "title")])
        terminal.show(text.review_lines(coach.explainer, review))
        if review.measure == "turns" and game.match.outcome != ("win", "saved"):
            note = _("A lost game counts as the slowest possible win, and a whole new game on top.")
            terminal.show([Line(note)])
        command = f"{program()} review {source}"
        if game.record.players.count(HUMAN) > 1:
            hint = _("To review the other side's moves: {command}")
            terminal.show(
                [Line(hint.format(command=f"{command} --side {2 - review.seat}"), "note")]
            )
        if not review.costliest or game.record.players[review.seat] != HUMAN:
            return
        if not (terminal.keyboard.is_terminal and terminal.output.is_terminal):
            side = f" --side {arguments.side}" if arguments.side else ""
            command += f"{side} --retry {review.costliest[0].number}"
            hint = _("To try again from a mistake: {command}")
            terminal.show([Line(hint.format(command=command), "note")])
            return
        if not (answer := terminal.choose(text.offer_retry(review))):
            return
        number = int(answer)
    if number > len(review.decisions):
        raise Refusal("there is no decision {number} in this game", number=number)
    start(retry_of(game, review.decisions[number - 1], arguments.seed), arguments, terminal)


def _id_or_path(text: str) -> int | str:
    return _GAME_ID(text) if text.isascii() and text.isdigit() else text


COMMANDS = {
    "resume": Command(_setup_resume, N_("go on with a saved game")),
    "history": Command(_setup_history, N_("list the saved games, with win rates")),
    "export": Command(_setup_export, N_("print a saved game as a JSON record")),
    "import": Command(_setup_import, N_("add exported games to the saved ones")),
    "replay": Command(_setup_replay, N_("show a saved or exported game again")),
    "review": Command(_setup_review, N_("grade a finished game, and retry its mistakes")),
}
