"""`tiltyard cards` and `tiltyard lab solve cards`."""

import re
from argparse import Namespace

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import HUMAN
from tiltyard.core.names import player_name, unknown_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.lab import add_output, compute, present
from tiltyard.frontends.commands.options import add_game_options, chosen_rules
from tiltyard.frontends.commands.parser import Command, Parser, checked
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.rules.parameters import check_deck
from tiltyard.games.cards.text.solution import solution_lines
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures
from tiltyard.session.messages import solving
from tiltyard.session.opponents import opponent_names
from tiltyard.session.spec import GameSpec


def setup(spec: GameSpec, parser: Parser) -> None:
    rivals = _("your rival: {names} (default: reader)")
    parser.add_argument(
        "--opponent",
        type=player_name,
        default="reader",
        metavar=_("NAME"),
        help=rivals.format(names=", ".join([*opponent_names(spec), "bot.py:name"])),
    )
    parser.add_argument(
        "--deck",
        type=checked(parse_deck),
        metavar="R,P,S",
        help=_("how many rocks, papers and scissors the deck has (default: cast at random)"),
    )
    add_game_options(parser, spec)
    parser.set_defaults(run=_run)


def parse_deck(text: str) -> Deck:
    found = re.fullmatch("[,/;]".join([r"\s*([0-9]{1,6})\s*"] * 3), text)
    if not found:
        raise Refusal(
            "'{text}' is not a deck; write three counts, such as 14,9,7", text=excerpt(text)
        )
    deck = (int(found[1]), int(found[2]), int(found[3]))
    check_deck(deck)
    return deck


def _run(arguments: Namespace, terminal: Terminal) -> None:
    rules = chosen_rules(arguments)
    if arguments.deck:
        rules = rules.changed({"deck": arguments.deck})
    if arguments.opponent == HUMAN:  # Two people cannot play, as one hand is shown.
        raise unknown_name(HUMAN, opponent_names(arguments.spec))
    record = arguments.spec.new_record(rules, [HUMAN, arguments.opponent], arguments.seed)
    start(record, arguments, terminal)


def _setup_solve(parser: Parser) -> None:
    counts = _("how many rocks, papers and scissors the deck has (default: 10,10,10)")
    parser.add_argument(
        "--deck", type=checked(parse_deck), default=(10, 10, 10), metavar="R,P,S", help=counts
    )
    add_output(parser)
    parser.set_defaults(run=_solve)


def _solve(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.games.cards.solver.summary import summary

        return summary(arguments.deck, progress)

    present(arguments, terminal, compute(solving(), work), solution_lines)


LAB_COMMANDS = {"solve": Command(_setup_solve, N_("the equilibrium strategy for a deck"))}
