"""Starting a game from the command line, in whichever front end was asked for."""

from argparse import Namespace
from functools import partial

from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.frontends.commands.full_screen import full_screen
from tiltyard.frontends.commands.options import add_game_options, chosen_rules
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.dialogue import Dialogue
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.progress import run_with_progress, show_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.session.messages import solving
from tiltyard.session.opponents import check_players
from tiltyard.session.session import Session
from tiltyard.session.spec import GameSpec, spec_of
from tiltyard.store.saves import Saves


def setup_solo_game(spec: GameSpec, parser: Parser) -> None:
    def run(arguments: Namespace, terminal: Terminal) -> None:
        record = spec.new_record(chosen_rules(arguments), [HUMAN], arguments.seed)
        start(record, arguments, terminal)

    add_game_options(parser, spec)
    parser.set_defaults(run=run)


def start(
    record: Record, arguments: Namespace, terminal: Terminal, game_id: int | None = None
) -> None:
    spec = spec_of(arguments.games, record)
    coached = (arguments.coach or record.is_coach_on) and not getattr(arguments, "no_coach", False)
    trusted = getattr(arguments, "bot", record.players)  # A new game's bots were just named.
    spec.game_of(record)  # This refuses bad arguments before the full screen opens.
    check_players(spec, record.players, trusted)
    if arguments.tui and full_screen(
        arguments, terminal, lambda shell: shell.play(record, coached, game_id), trusted
    ):
        return
    with Saves() as saves:
        solve = partial(show_progress, solving())
        seat = partial(Session, spec, record, saves, warn, game_id, trusted, solve=solve)
        is_slow = spec.solved_opponent in record.players
        session = run_with_progress(solving(), seat) if is_slow else seat()
        if not coached:
            session.mark_coach_hidden()
        Dialogue(terminal, session).run(game_id, coached)
