"""`tiltyard lab`: its commands, and what they share."""

import json
from argparse import Namespace
from collections.abc import Callable, Mapping
from typing import Any

from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.parser import Command, Parser, whole_number
from tiltyard.frontends.console.progress import watched
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Lines
from tiltyard.session.libraries import needing_libraries

COMMANDS = {
    "odds": Command("games.duel.cli.pair:setup_odds", N_("the exact odds of a duel")),
    "simulate": Command(
        "games.duel.cli.pair:setup_simulate", N_("play many duels, and count the results")
    ),
    "solve": Command("frontends.commands.lab:setup_solve", N_("solve a game exactly")),
    "table": Command("games.duel.cli.table:setup", N_("every build against every other")),
    "exploit": Command(
        "games.duel.cli.tournament:setup_exploit", N_("how much a strategy can lose, and where")
    ),
    "tournament": Command(
        "games.duel.cli.tournament:setup_tournament", N_("a round robin of strategies and bots")
    ),
    "campaign": Command("games.campaign.cli:setup_lab", N_("let a bot play whole campaigns")),
    "report": Command(
        "games.duel.cli.report:setup", N_("write the duel's coursework report as HTML")
    ),
}
SOLVERS = {
    "duel": Command("games.duel.cli.pair:setup_solve", N_("the equilibrium of a pair of builds")),
    "hero": Command(
        "cli.lab_solve:setup_hero", N_("the best chance to win, and the game's length")
    ),
    "cards": Command("cli.lab_solve:setup_cards", N_("the equilibrium strategy for a deck")),
}

Figures = Mapping[str, Any]


def setup(parser: Parser) -> None:
    parser.add_commands(COMMANDS)


def setup_solve(parser: Parser) -> None:
    parser.add_commands(SOLVERS)


def add_output(parser: Parser, csv: bool = False) -> None:
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help=_("print one JSON object"))
    if csv:
        forms.add_argument("--csv", action="store_true", help=_("print CSV"))


def add_sampling_seed(parser: Parser) -> None:
    same = _("the same seed gives the same result")
    parser.add_argument("--seed", type=whole_number(-(2**63)), metavar="N", help=same)


def add_jobs(parser: Parser) -> None:
    how_many = _("how many cores to use (default: all); the result is the same")
    parser.add_argument("--jobs", type=whole_number(1, 1024), metavar="N", help=how_many)


def compute(label: str, work: Callable[[Progress], Figures]) -> Figures:
    """The work imports the lab itself, so that progress shows and Ctrl-C works from the start."""
    with needing_libraries():
        return watched(label, work)


def present(
    arguments: Namespace,
    terminal: Terminal,
    figures: Figures,
    as_lines: Callable[[Figures, int], Lines],
) -> None:
    if arguments.json:
        terminal.output.write(json.dumps(figures, allow_nan=False) + "\n")
    else:
        terminal.show(as_lines(figures, terminal.output.width))
