"""`tiltyard lab solve hero` and `tiltyard lab solve cards`."""

from argparse import Namespace
from math import inf

from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.lab import Figures, add_output, compute, present
from tiltyard.frontends.commands.parser import Parser, checked
from tiltyard.frontends.commands.playing import add_rules, chosen_rules
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.cards.cli import parse_deck
from tiltyard.games.cards.text import solution as solutions
from tiltyard.i18n.language import _
from tiltyard.session.messages import solving


def setup_hero(parser: Parser) -> None:
    add_rules(parser, "hero")
    add_output(parser)
    parser.set_defaults(run=_hero)


def setup_cards(parser: Parser) -> None:
    counts = _("how many rocks, papers and scissors the deck has (default: 10,10,10)")
    parser.add_argument(
        "--deck", type=checked(parse_deck), default=(10, 10, 10), metavar="R,P,S", help=counts
    )
    add_output(parser)
    parser.set_defaults(run=_cards)


def _hero(arguments: Namespace, terminal: Terminal) -> None:
    rules = chosen_rules(arguments, "hero")

    def work(progress: Progress) -> Figures:
        from tiltyard.games.hero.solver.solution import solve_hero

        solution = solve_hero(rules, progress)
        return {"win": solution.win, "turns": None if solution.turns == inf else solution.turns}

    present(arguments, terminal, compute(solving(), work), solutions.hero)


def _cards(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.games.cards.solver.summary import summary

        return summary(arguments.deck, progress)

    present(arguments, terminal, compute(solving(), work), solutions.cards)
