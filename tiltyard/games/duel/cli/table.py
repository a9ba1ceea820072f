"""`tiltyard lab table`."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.core.names import player_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS
from tiltyard.frontends.commands.lab import add_jobs, add_output, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import (
    CHART,
    add_chart,
    bot_files,
    check_outputs,
    write_chart,
)
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.text.match_ups import heat_map
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.spec import GameSpec
from tiltyard.store.csv_text import csv_text

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.match_ups import MatchUps


def setup(spec: GameSpec, parser: Parser) -> None:
    how = _("how both sides fight (default: perfect)")
    parser.add_argument(
        "--strategy", type=player_name, default=PERFECT, metavar=_("NAME"), help=how
    )
    add_rules(parser, spec)
    add_jobs(parser)
    add_chart(parser, _("draw the heat map in a .png, .svg or .pdf file"))
    add_output(parser, csv=True)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    rules = chosen_rules(arguments)
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files([arguments.strategy])])

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.match_ups import match_ups

        table = match_ups(rules, arguments.strategy, progress, arguments.jobs)
        return figures_of(table, arguments.strategy)

    figures = compute(_("Filling in the table"), work, KERNELS + CHARTS * bool(arguments.chart))
    if arguments.csv:
        builds = figures["builds"]
        rows = [["build", *builds, "equilibrium", "never_worth_taking"]]
        for build, chances in zip(builds, figures["win"], strict=True):
            numbers = [f"{share:.7f}" for share in (*chances, figures["equilibrium"].get(build, 0))]
            rows.append([build, *numbers, str(int(build in figures["never_worth_taking"]))])
        terminal.output.write_data(csv_text(rows))
    else:
        present(arguments, terminal, figures, heat_map)
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures))


def figures_of(table: "MatchUps", strategy: str) -> Figures:
    from tiltyard.games.duel.solver.balance import balance

    choice = balance(table)
    return {
        "strategy": strategy,
        "builds": list(map(str, table.builds)),
        "win": table.win.tolist(),
        "equilibrium": {str(build): share for build, share in choice.equilibrium.items()},
        "never_worth_taking": list(map(str, choice.never_worth_taking)),
    }


def _chart(figures: Figures, file_format: str) -> bytes:
    from tiltyard.games.duel.charts.heat_map import table_chart

    return table_chart(figures, file_format)
