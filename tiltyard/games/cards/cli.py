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
from tiltyard.games.cards.rules.deck import KINDS, Deck
from tiltyard.games.cards.rules.parameters import check_deck
from tiltyard.games.cards.text.words import by_kind, card, card_in_passing
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures, Line, Lines, table
from tiltyard.i18n.numbers import percent
from tiltyard.session.messages import exploitability, solving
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
        from tiltyard.games.cards.solver.solution import deals_at_a_table, summary

        wanted, deals = deals_at_a_table(arguments.deck), {}
        for name, deal in wanted.items():
            deals[name] = summary(deal)
            progress(len(deals) / len(wanted))
        return {
            "deck": arguments.deck,
            "exploitability": max(one["exploitability"] for one in deals.values()),
            "strategy": deals["plain"]["strategy"],
            "deals": deals,
        }

    present(arguments, terminal, compute(solving(), work), _solution_lines)


def _solution_lines(figures: Figures, width: int) -> Lines:
    deals = figures["deals"]
    swaps = [(_("Hand"), _("Keep"), *map(card, KINDS))]
    for hand, mix in deals["super"]["swap"].items():
        swaps.append((hand, *_shares(mix, ("keep", *KINDS))))
    return [
        Line(_("In the deck: {cards}.").format(cards=by_kind(figures["deck"])), "title"),
        Line(_("In a hand, R is rock, P is paper and S is scissors.")),
        Line(),
        Line(_("An ordinary deal"), "title"),
        *_throws(deals["plain"]["strategy"], width),
        Line(),
        Line(_("The world upside down"), "title"),
        *_throws(deals["reversed"]["strategy"], width),
        Line(),
        Line(_("The Super Game: what to swap"), "title"),
        *table(swaps, width, "<>>>>"),
        Line(),
        Line(_("--json also gives the throws after a swap, and from each stacked deck.")),
        exploitability(figures["exploitability"]),
    ]


def _throws(strategy: Figures, width: int) -> Lines:
    rows = [(_("Hand"), _("After a tie on"), *map(card, KINDS))]
    rows += [
        (hand, tied and card_in_passing(tied), *_shares(mix, tuple(KINDS)))
        for hand, by_tie in strategy.items()
        for tied, mix in by_tie.items()
        if len(mix) > 1
    ]
    return table(rows, width, "<<>>>")


def _shares(mix: Figures, moves: tuple[str, ...]) -> list[str]:
    return [percent(mix[move], 1) if move in mix else "" for move in moves]


LAB_COMMANDS = {"solve": Command(_setup_solve, N_("the equilibrium strategy for a deck"))}
