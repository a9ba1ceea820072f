"""The tournament of strategies. The classroom adds `--roster` to it, and makes it a command."""

import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.core.names import player_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import (
    CHARTS,
    KERNELS,
    WORKERS,
)
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import (
    CHART,
    add_chart,
    bot_files,
    check_outputs,
    write_chart,
)
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.text import tournament as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Lines
from tiltyard.session.spec import GameSpec
from tiltyard.store.csv_text import csv_text

_SLOW_SECONDS = 3


def add_arguments(spec: GameSpec, parser: Parser) -> None:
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
    add_chart(parser, _("draw the ranking in a .png, .svg or .pdf file"))
    add_rules(parser, spec)
    add_output(parser, csv=True)


class WaitingLabel:
    """The progress line's label, which names whoever keeps the tournament waiting."""

    def __init__(self) -> None:
        self.awaiting(())

    def awaiting(self, names: Sequence[str]) -> None:
        self._names, self._since = names, time.monotonic()

    def __call__(self) -> str:
        return text.waiting_for(
            self._names if time.monotonic() > self._since + _SLOW_SECONDS else ()
        )


def run(arguments: Namespace, terminal: Terminal) -> None:
    rules, label, forfeits = chosen_rules(arguments), WaitingLabel(), list[Refusal]()
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files(arguments.names)])

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.tournament import tournament, usual_builds

        names = {name: name for name in arguments.names}
        builds = list(dict.fromkeys(arguments.builds or usual_builds(rules)))
        options = (arguments.fights or 100, arguments.seed, arguments.jobs)
        found = tournament(rules, names, builds, *options, progress, label.awaiting)
        forfeits.extend(found.forfeits.values())
        return {"ranking": found.rows(), "builds": list(map(str, builds)), "seed": arguments.seed}

    if len(set(arguments.names)) < 2:
        raise Refusal("a tournament needs at least two different strategies")
    figures = compute(label, work, KERNELS + WORKERS + CHARTS * bool(arguments.chart))
    for forfeit in forfeits:
        warn(forfeit)
    present_ranking(arguments, terminal, figures, "strategy", text.ranking)


def present_ranking(
    arguments: Namespace,
    terminal: Terminal,
    figures: Figures,
    key: str,
    as_lines: Callable[[Figures, int], Lines],
) -> None:
    """Prints the ranking, and draws its chart. Each row has its name under `key`."""
    if arguments.csv:
        terminal.output.write_data(csv_text(_csv_rows(figures["ranking"], key)))
    else:
        present(arguments, terminal, figures, as_lines)
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures, key))


def _csv_rows(ranking: list[Figures], key: str) -> list[list[object]]:
    names = [row[key] for row in ranking]
    counts = ("wins", "draws", "losses", "forfeits") if "wins" in ranking[0] else ()
    rows: list[list[object]] = [[key, "score", "low", "high", *counts, *names]]
    for row in ranking:
        against = (row["against"].get(name, {}).get("score") for name in names)
        interval = row["interval"] or (None, None)
        rows.append([row[key], row["score"], *interval, *map(row.get, counts), *against])
    return rows


def _chart(figures: Figures, key: str, file_format: str) -> bytes:
    from tiltyard.games.duel.charts.ranking import ranking_chart

    return ranking_chart(figures["ranking"], key, file_format)
