from argparse import Namespace

from tiltyard.core.game import HUMAN
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.commands.playing import add_game_options, chosen_rules, start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.session.spec import new_record


def setup(parser: Parser) -> None:
    add_game_options(parser, "hero")
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    start(
        new_record("hero", chosen_rules(arguments, "hero"), [HUMAN], arguments.seed),
        arguments,
        terminal,
    )
