from argparse import Namespace
from functools import partial
from typing import Any

from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.frontends.commands.full_screen import full_screen
from tiltyard.frontends.commands.options import add_game_options, chosen_rules
from tiltyard.frontends.commands.parser import Parser, checked
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.i18n.language import _
from tiltyard.session.spec import GameSpec


def setup(spec: GameSpec, parser: Parser) -> None:
    fighters = _(
        "two fighters, each [NAME=]STRENGTH/AGILITY/ENDURANCE[:STRATEGY], such as 4/2/2:human "
        "2/4/2:fencer; with none, the game helps to make them. Strategies: {names} "
        "(default: random)"
    )
    parser.add_argument(
        "fighters",
        nargs="*",
        type=checked(parse_fighter),
        metavar=_("FIGHTER"),
        help=fighters.format(names=", ".join((HUMAN, *STRATEGY_NAMES, "bot.py:name"))),
    )
    add_game_options(parser, spec)
    parser.add_argument(
        "--example", action="store_true", help=_("play the statement's five rounds by the rules")
    )
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    rules, fighters = chosen_rules(arguments), arguments.fighters
    if arguments.example:
        from tiltyard.games.duel.text.example import worked_example

        if fighters:
            raise Refusal("--example has its own two fighters, and takes no others")
        terminal.show(worked_example(rules))
        return
    if len(fighters) not in (0, 2):
        raise Refusal("a duel takes two fighters, or none, but not {count}", count=len(fighters))
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    if not fighters:
        if arguments.tui and full_screen(
            arguments, terminal, partial(_open_builder, arguments, rules)
        ):
            return
        arguments.tui = False
        from tiltyard.games.duel.cli.fighter_setup import make_fighters

        fighters = make_fighters(terminal, rules, seed)
    players = [fighter.strategy for fighter in fighters]
    start(arguments.spec.new_record(rules, players, seed, to_setup(fighters)), arguments, terminal)


def _open_builder(arguments: Namespace, rules: DuelRules, shell: Any) -> None:
    from tiltyard.games.duel.pages.builder import BuilderPage

    given = None if arguments.rules is None else rules
    shell.open(BuilderPage(shell, arguments.spec, given, arguments.seed, arguments.coach))
