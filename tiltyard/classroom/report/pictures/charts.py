"""The charts of the findings."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator, FuncFormatter, MaxNLocator, NullLocator

from tiltyard.classroom.report.study.contests import Contests, Trial
from tiltyard.classroom.report.study.findings import RANDOM, Findings
from tiltyard.classroom.report.study.series import Fight, Scenario
from tiltyard.classroom.report.study.standings import Standings
from tiltyard.classroom.words import _, plain, scientific, stat_names
from tiltyard.core.errors import excerpt
from tiltyard.core.rules import UNIT
from tiltyard.frontends.charts import new_figure
from tiltyard.games.duel.charts import build_map, draw_grid
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.solving.arrays import Array

# Colour-blind readers can tell blue from orange, and the dashes survive black-and-white print.
BLUE, ORANGE, GREY = "#0b62a4", "#d9730d", "#555555"
PENS: tuple[dict[str, Any], ...] = ({"color": BLUE}, {"color": ORANGE, "linestyle": (0, (4, 1.5))})
_NAME_LENGTH = 14  # Two names must fit in a legend.
_NEARLY_ALL = 0.998  # The charts leave out the rarest lengths of a fight.
_BARS = 40


def charts(found: Findings) -> dict[str, Figure]:
    """Draws each chart, under the name that the templates know it by."""
    inputs, standings = found.inputs, found.standings
    # Labels start with a zero-width space: matplotlib hides one that starts with an underscore.
    fighters = [
        f"\u200b{excerpt(name, _NAME_LENGTH)} ({build})"
        for build, name in zip(inputs.builds, inputs.names, strict=True)
    ]
    healths = list(map(inputs.rules.health_of, inputs.builds))
    return {
        "control": _one_fight(found.series[0], healths, fighters),
        "course": _mean_course(found.scenarios, fighters),
        "lengths": _lengths(found.scenarios, fighters),
        "convergence": _convergence(found.convergence),
        "strategies": _strategy_map(found.contests, fighters),
        "perfect": build_map(standings[PERFECT].table, found.balance.equilibrium),
        "random": build_map(standings[RANDOM].table),
        "stats": _stat_levels(standings),
    }


def _one_fight(fight: Fight, health: Sequence[int], fighters: Sequence[str]) -> Figure:
    figure = new_figure(2.7)
    axes = figure.subplots()
    for seat, pen in enumerate(PENS):
        left = [health[seat], *(played.health[seat] / UNIT for played in fight.rounds)]
        axes.plot(left, drawstyle="steps-post", label=fighters[seat], clip_on=False, **pen)
    _label_axes(axes, _("Round"), _("Health"))
    axes.set(xlim=0, ylim=(0, 1.05 * max(health)))
    _legend_below(figure, axes)
    return figure


def _mean_course(scenarios: Sequence[Scenario], fighters: Sequence[str]) -> Figure:
    figure = new_figure(4.6)
    grid = figure.subplots(2, len(scenarios), sharex="col", sharey="row", squeeze=False)
    for (above, below), scenario in zip(grid.T, scenarios, strict=True):
        end = scenario.over_by(_NEARLY_ALL)
        for seat, pen in enumerate(PENS):
            above.plot(scenario.distribution.health[: end + 1, seat], label=fighters[seat], **pen)
            below.plot(scenario.distribution.stamina[: end + 1, seat], **pen)
        above.set(title=_title(scenario), xlim=(0, end))
        _label_axes(above)
        _label_axes(below, _("Round"))
    for axes, label in zip(grid[:, 0], (_("Mean health"), _("Mean stamina")), strict=True):
        axes.set(ylabel=label, ylim=(0, 1.05 * axes.dataLim.y1))
    _legend_below(figure, grid[0, 0])
    return figure


def _lengths(scenarios: Sequence[Scenario], fighters: Sequence[str]) -> Figure:
    figure = new_figure(3.2)
    row = figure.subplots(1, len(scenarios), squeeze=False)[0]
    labels = [*(_("{name} wins").format(name=name) for name in fighters), _("A draw")]
    styles = ({"color": BLUE}, {"color": ORANGE, "hatch": "////"}, {"color": GREY})
    for axes, scenario in zip(row, scenarios, strict=True):
        starts, width, shares = binned_endings(scenario)
        for ending, (label, style) in enumerate(zip(labels, styles, strict=True)):
            if ending < 2 or any(one.distribution.odds.draw for one in scenarios):
                axes.bar(
                    starts + (width - 1) / 2,
                    100 * shares[:, ending],
                    width,
                    100 * shares[:, :ending].sum(axis=1),
                    label=label,
                    edgecolor="white",
                    linewidth=0.3,
                    **style,
                )
        _label_axes(axes, _("Length in rounds (bars of {width})").format(width=width))
        axes.set(title=_title(scenario), ylim=(0, 105 * shares.sum(axis=1).max()))
        axes.set_xlim(starts[0] - 1.5 * width, starts[-1] + 2 * width)
    row[0].set_ylabel(_("Share of fights, %"))
    _legend_below(figure, row[0], columns=2 if max(map(len, labels)) > 26 else 3)
    return figure


def binned_endings(scenario: Scenario) -> tuple[Array, int, Array]:
    """Each bar's first round, the rounds in a bar, and [bar, (win, loss, draw)]."""
    endings = np.pad(scenario.distribution.endings, ((0, 0), (0, 1)))
    endings[-1, 2] = scenario.distribution.odds.draw
    first, last = scenario.over_by(1 - _NEARLY_ALL), scenario.over_by(_NEARLY_ALL)
    width = (last - first) // _BARS + 1
    starts = np.arange(first, last + 1, width)
    return starts, width, np.add.reduceat(endings[: starts[-1] + width], starts)


def _title(scenario: Scenario) -> str:
    first, second = scenario.strategies
    title = _("{first} v {second}") if scenario.is_exact else _("{first} v {second} (a sample)")
    return title.format(first=first, second=second)


def _convergence(trials: Sequence[Trial]) -> Figure:
    figure = new_figure(2.9)
    axes = figure.subplots()
    sizes = [trial.tally.fights for trial in trials]
    shares = 100 * np.array([trial.share for trial in trials])
    margins = abs(100 * np.array([trial.interval for trial in trials]).T - shares)
    axes.axhline(100 * trials[0].exact.win, label=_("The exact chance"), **PENS[1])
    label = _("The estimate, with its 95% interval")
    axes.errorbar(sizes, shares, margins, fmt="o", ms=4, capsize=3, color=BLUE, label=label)
    axes.set_xscale("log")
    _label_axes(axes, _("Fights played"), _("The first fighter's wins, %"))
    powers = [10**power for power in range(1, len(str(sizes[-1])))]
    axes.xaxis.set_major_locator(FixedLocator(powers or sizes))
    axes.xaxis.set_minor_locator(NullLocator())
    write = plain if sizes[-1] < 10**7 else scientific
    axes.xaxis.set_major_formatter(FuncFormatter(lambda size, _place: write(size)))
    _legend_below(figure, axes)
    return figure


def _stat_levels(standings: Mapping[str, Standings]) -> Figure:
    figure = new_figure(2.7)
    row = figure.subplots(1, 3, sharey=True)
    for stat, (axes, name) in enumerate(zip(row, stat_names(), strict=True)):
        for (strategy, table), pen, marker in zip(standings.items(), PENS, "os", strict=True):
            levels = table.by_level(stat)
            scores = [100 * score for score in levels.values()]
            label = _("Both sides play {strategy}").format(strategy=strategy)
            axes.plot(list(levels), scores, marker=marker, ms=4, label=label, **pen)
        _label_axes(axes, name)
    row[0].set(ylabel=_("Mean score, %"), ylim=(0, 100))
    _legend_below(figure, row[0])
    return figure


def _strategy_map(contests: Contests, fighters: Sequence[str]) -> Figure:
    figure = new_figure(3.5)
    axes = figure.subplots()
    wins = np.array(
        [[contests.win((one, foe)) for foe in STRATEGY_NAMES] for one in STRATEGY_NAMES]
    )
    draw_grid(axes, wins, STRATEGY_NAMES, 9, contests.samples)
    axes.set(ylabel=fighters[0], xlabel=fighters[1])
    return figure


def _label_axes(axes: Axes, across: str = "", up: str = "") -> None:
    """Sets the labels, a grid, whole-number x ticks, and the reader's decimal mark."""
    axes.set(xlabel=across, ylabel=up)
    axes.grid(True)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _place: plain(value)))


def _legend_below(figure: Figure, axes: Axes, columns: int = 2) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)
