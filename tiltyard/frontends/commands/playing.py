"""The options that the games share, and the way each is started."""

from argparse import Namespace
from typing import Any

from tiltyard.core.record import Record
from tiltyard.frontends.commands.full_screen import add_tui, full_screen
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.console.dialogue import host_for, patiently
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _
from tiltyard.session.opponents import check_names
from tiltyard.session.session import Session
from tiltyard.session.spec import entry, game_of
from tiltyard.store.rules_source import rules_from
from tiltyard.store.saves import Saves


def add_rules(parser: Parser, game: str) -> None:
    parser.add_argument(
        "--rules",
        default="classic",
        metavar="|".join((*entry(game).presets, _("FILE"))),
        help=_("a preset, or a TOML file of rules (default: classic)"),
    )


def chosen_rules(arguments: Namespace, game: str) -> Any:
    return rules_from(game, arguments.rules, warn)


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(-(2**63)),
        metavar="N",
        help=_("the same seed and the same answers give the same game"),
    )


def add_game_options(parser: Parser, game: str) -> None:
    add_rules(parser, game)
    add_seed(parser)
    add_coach(parser)
    add_tui(parser)


def add_coach(parser: Parser) -> None:
    shows = _("before each choice, show what every option is worth, and why")
    parser.add_argument("--coach", action="store_true", help=shows)


def add_bot(parser: Parser) -> None:
    allows = _("allow the game's own bot, path/to/bot.py:name, to be run")
    parser.add_argument("--bot", action="append", default=[], metavar=_("NAME"), help=allows)


def start(record: Record, arguments: Namespace, terminal: Terminal) -> None:
    trusted = getattr(arguments, "bot", record.players)  # A new game's were typed just now.
    if arguments.tui:
        game_of(record)  # Bad arguments are refused here, with a status, and not on the screen.
        check_names(record.game, record.players)
        if full_screen(terminal, lambda app: app.games.play(record, arguments.coach), trusted):
            return
    with Saves() as saves:
        host_for(terminal, Session(record, saves, warn, wait=patiently, trusted=trusted)).run(
            coached=arguments.coach
        )
