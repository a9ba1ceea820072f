from argparse import Namespace

from tiltyard.cli.common import add_game_options, chosen_rules, start
from tiltyard.cli.parser import Parser
from tiltyard.console.terminal import Terminal
from tiltyard.core.game import HUMAN
from tiltyard.games.registry import new_record


def setup(parser: Parser) -> None:
    add_game_options(parser, "hero")
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    start(
        new_record("hero", chosen_rules(arguments, "hero"), [HUMAN], arguments.seed),
        arguments,
        terminal,
    )
