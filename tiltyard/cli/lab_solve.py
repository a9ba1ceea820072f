"""`tiltyard lab solve hero` and `tiltyard lab solve cards`."""

from argparse import Namespace
from math import inf

from tiltyard.cli.cards import parse_deck
from tiltyard.cli.common import add_rules, chosen_rules
from tiltyard.cli.lab import Figures, add_output, compute, present
from tiltyard.cli.parser import Parser, checked
from tiltyard.console.terminal import Terminal
from tiltyard.core.progress import Progress
from tiltyard.text.common import solving
from tiltyard.text.lab import solutions
from tiltyard.text.language import _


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
        from tiltyard.lab.hero.solution import solve_hero

        solution = solve_hero(rules, progress)
        return {"win": solution.win, "turns": None if solution.turns == inf else solution.turns}

    present(arguments, terminal, compute(solving(), work), solutions.hero)


def _cards(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.lab.cards.summary import summary

        return summary(arguments.deck, progress)

    present(arguments, terminal, compute(solving(), work), solutions.cards)
