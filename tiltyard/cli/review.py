"""`tiltyard review`."""

from argparse import Namespace
from functools import partial

from tiltyard.cli.saved import id_or_path
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.frontends.commands.options import add_bot, add_coach, add_seed
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.progress import run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.coach import review_text as text
from tiltyard.session.coaching import retry_of, review_title, reviewed
from tiltyard.session.messages import solving
from tiltyard.session.records import open_record
from tiltyard.store.saves import Saves


def setup(parser: Parser) -> None:
    which = _("the game's number in the history, or an exported file (default: the last finished)")
    parser.add_argument("source", nargs="?", type=id_or_path, metavar="ID|" + _("FILE"), help=which)
    whose = _("whose decisions to grade (default: the first person's)")
    parser.add_argument("--side", type=whole_number(1, 2), metavar="1|2", help=whose)
    again = _("play again from the review's decision number N")
    parser.add_argument("--retry", type=whole_number(1), metavar="N", help=again)
    add_seed(parser)
    add_coach(parser)
    add_bot(parser)
    parser.set_defaults(run=_run, tui=False)


def _run(arguments: Namespace, terminal: Terminal) -> None:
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
            terminal.show([text.lost_game_note()])
        if game.record.players.count(HUMAN) > 1:
            terminal.show([text.how_to_switch(source, review)])
        if not review.costliest or game.record.players[review.seat] != HUMAN:
            return
        if not (terminal.keyboard.is_terminal and terminal.output.is_terminal):
            side = f" --side {arguments.side}" if arguments.side else ""
            terminal.show([text.how_to_retry(source, review, side)])
            return
        if not (answer := terminal.choose(text.offer_retry(review))):
            return
        number = int(answer)
    if number > len(review.decisions):
        raise Refusal("there is no decision {number} in this game", number=number)
    start(retry_of(game, review.decisions[number - 1], arguments.seed), arguments, terminal)
