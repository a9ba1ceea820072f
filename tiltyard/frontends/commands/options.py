"""The options that several commands share."""

from argparse import Namespace
from typing import Any

from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.i18n.language import _
from tiltyard.session.rules_source import rules_from
from tiltyard.session.spec import GameSpec


def add_rules(parser: Parser, spec: GameSpec) -> None:
    forms = "|".join((*spec.game().presets, _("FILE")))
    about = _("a preset, or a TOML file of rules (default: classic)")
    parser.add_argument("--rules", metavar=forms, help=about)
    parser.set_defaults(spec=spec)


def chosen_rules(arguments: Namespace) -> Any:
    return rules_from(arguments.spec, "classic" if arguments.rules is None else arguments.rules)


def add_seed(parser: Parser) -> None:
    same = _("the same seed and the same answers give the same game")
    parser.add_argument("--seed", type=whole_number(-(2**63)), metavar="N", help=same)


def add_game_options(parser: Parser, spec: GameSpec) -> None:
    add_rules(parser, spec)
    add_seed(parser)
    add_coach(parser)
    add_tui(parser)


def add_coach(parser: Parser) -> None:
    shows = _("before each choice, show what every option is worth, and why")
    parser.add_argument("--coach", action="store_true", help=shows)


def add_bot(parser: Parser) -> None:
    allows = _("allow the game's own bot, path/to/bot.py:name, to be run")
    parser.add_argument("--bot", action="append", default=[], metavar=_("NAME"), help=allows)


def add_tui(parser: Parser) -> None:
    parser.add_argument("--tui", action="store_true", help=_("play full screen"))
