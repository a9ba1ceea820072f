import re
from argparse import Namespace

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import HUMAN
from tiltyard.core.names import player_name, unknown_name
from tiltyard.frontends.commands.parser import Parser, checked
from tiltyard.frontends.commands.playing import add_game_options, chosen_rules, start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.rules.parameters import check_deck
from tiltyard.i18n.language import _
from tiltyard.session.opponents import opponent_names
from tiltyard.session.spec import new_record


def setup(parser: Parser) -> None:
    rivals = _("your rival: {names} (default: reader)")
    parser.add_argument(
        "--opponent",
        type=player_name,
        default="reader",
        metavar=_("NAME"),
        help=rivals.format(names=", ".join([*opponent_names("cards"), "bot.py:name"])),
    )
    parser.add_argument(
        "--deck",
        type=checked(parse_deck),
        metavar="R,P,S",
        help=_("how many rocks, papers and scissors the deck has (default: cast at random)"),
    )
    add_game_options(parser, "cards")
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
    rules = chosen_rules(arguments, "cards")
    if arguments.deck:
        rules = rules.changed({"deck": arguments.deck})
    if arguments.opponent == HUMAN:  # The screen shows one hand only.
        raise unknown_name(HUMAN, opponent_names("cards"))
    start(
        new_record("cards", rules, [HUMAN, arguments.opponent], arguments.seed), arguments, terminal
    )
