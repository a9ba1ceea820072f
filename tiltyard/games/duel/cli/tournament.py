"""The tournament of strategies. The classroom adds `--roster` to it, and makes it a command."""

import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from tiltyard.core.names import player_name
from tiltyard.frontends.commands.fetching import (
    CHARTS,
    KERNELS,
    WORKERS,
)
from tiltyard.frontends.commands.lab import add_sampling, compute, present
from tiltyard.frontends.commands.options import chosen_rules
from tiltyard.frontends.commands.outputs import CHART, bot_files, check_outputs, write_chart
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel import lab
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.text import tournament as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Lines, printable

_SLOW_SECONDS = 3


def add_arguments(parser: Parser) -> None:
    who = _("two or more: built-in names, path/to/bot.py:name or run:COMMAND; bots are run as code")
    parser.add_argument("names", nargs="*", type=player_name, metavar=_("STRATEGY"), help=who)
    parser.add_argument(
        "--builds",
        type=checked(lambda text: [parse_build(one) for one in text.split(",")]),
        metavar="4/2/2,2/4/2",
        help=_("every pair of these builds is played (default: the statement's two)"),
    )
    how_many = _(
        "fights in each seating that has to be sampled (default: 100, or fewer in a class)"
    )
    parser.add_argument("--fights", type=whole_number(1, 10**9), metavar="N", help=how_many)
    add_sampling(parser)
    chart = _("draw the ranking in a .png, .svg or .pdf file")
    parser.add_argument("--chart", metavar=_("FILE"), help=chart)


class WaitingLabel:
    """The progress line's label, which names whoever keeps the tournament waiting."""

    def __init__(self) -> None:
        self.awaiting(())

    def awaiting(self, names: Sequence[str]) -> None:
        self._names, self._since = names, time.monotonic()

    def __call__(self) -> str:
        if not self._names or time.monotonic() <= self._since + _SLOW_SECONDS:
            return _("Fighting")
        # A long name keeps its end, which tells one bot's path from another's.
        short = (printable(name if len(name) <= 22 else f"...{name[-19:]}") for name in self._names)
        return _("Waiting for {names}").format(names=" / ".join(short))


def run(arguments: Namespace, terminal: Terminal) -> None:
    rules, label = chosen_rules(arguments), WaitingLabel()
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files(arguments.names)])
    players = {name: name for name in arguments.names}
    options = (arguments.builds or [], arguments.fights or 100, arguments.seed, arguments.jobs)
    work = partial(lab.tournament, rules, players, *options, awaiting=label.awaiting)
    figures = compute(label, work, KERNELS + WORKERS + CHARTS * bool(arguments.chart))
    for row in figures["ranking"]:
        if row["forfeit"]:
            print_notice(row["forfeit"])
    present_ranking(arguments, terminal, figures, "strategy", text.ranking)


def present_ranking(
    arguments: Namespace,
    terminal: Terminal,
    figures: Figures,
    key: str,
    as_lines: Callable[[Figures, int], Lines],
) -> None:
    """Prints the ranking, and draws its chart. Each row has its name under `key`."""
    present(arguments, terminal, figures, as_lines, partial(text.csv_rows, key))
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures, key))


def _chart(figures: Figures, key: str, file_format: str) -> bytes:
    from tiltyard.games.duel.charts.ranking import ranking_chart

    return ranking_chart(figures["ranking"], key, file_format)
