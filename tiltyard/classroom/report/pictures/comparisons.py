"""Charts that compare estimates with exact odds, and one stat with another."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator, FuncFormatter, NullLocator

from tiltyard.classroom.report.pictures.canvas import BLUE, PENS, legend_below, rule
from tiltyard.classroom.report.study.contests import Contests, Trial
from tiltyard.classroom.report.study.standings import Standings
from tiltyard.classroom.words import _, plain, scientific, stat_names
from tiltyard.games.duel.charts.heat_map import draw_grid
from tiltyard.games.duel.charts.style import sheet


def convergence(trials: Sequence[Trial]) -> Figure:
    figure = sheet(2.9)
    axes = figure.subplots()
    sizes = [trial.tally.fights for trial in trials]
    shares = 100 * np.array([trial.share for trial in trials])
    margins = abs(100 * np.array([trial.interval for trial in trials]).T - shares)
    axes.axhline(100 * trials[0].exact.win, label=_("The exact chance"), **PENS[1])
    label = _("The estimate, with its 95% interval")
    axes.errorbar(sizes, shares, margins, fmt="o", ms=4, capsize=3, color=BLUE, label=label)
    axes.set_xscale("log")
    rule(axes, _("Fights played"), _("The first fighter's wins, %"))
    powers = [10**power for power in range(1, len(str(sizes[-1])))]
    axes.xaxis.set_major_locator(FixedLocator(powers or sizes))
    axes.xaxis.set_minor_locator(NullLocator())
    write = plain if sizes[-1] < 10**7 else scientific
    axes.xaxis.set_major_formatter(FuncFormatter(lambda size, _place: write(size)))
    legend_below(figure, axes)
    return figure


def stat_levels(standings: Mapping[str, Standings]) -> Figure:
    figure = sheet(2.7)
    row = figure.subplots(1, 3, sharey=True)
    for stat, (axes, name) in enumerate(zip(row, stat_names(), strict=True)):
        for (strategy, table), pen, marker in zip(standings.items(), PENS, "os", strict=True):
            levels = table.by_level(stat)
            scores = [100 * score for score in levels.values()]
            label = _("Both sides play {strategy}").format(strategy=strategy)
            axes.plot(list(levels), scores, marker=marker, ms=4, label=label, **pen)
        rule(axes, name)
    row[0].set(ylabel=_("Mean score, %"), ylim=(0, 100))
    legend_below(figure, row[0])
    return figure


def strategy_map(contests: Contests, fighters: Sequence[str]) -> Figure:
    figure = sheet(3.5)
    axes = figure.subplots()
    draw_grid(axes, contests.win, contests.strategies, 9, contests.samples)
    axes.set(ylabel=fighters[0], xlabel=fighters[1])
    return figure
