"""Charts of a fight, round by round."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from tiltyard.classroom.report.pictures.canvas import BLUE, GREY, ORANGE, PENS, legend_below, rule
from tiltyard.classroom.report.study.scenario import Scenario
from tiltyard.classroom.report.study.series import Fight
from tiltyard.classroom.words import _
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.charts.style import sheet
from tiltyard.solving.arrays import Array

_NEARLY_ALL = 0.998
_BARS = 40


def one_fight(fight: Fight, health: Sequence[int], fighters: Sequence[str]) -> Figure:
    figure = sheet(2.7)
    axes = figure.subplots()
    for seat, pen in enumerate(PENS):
        left = [health[seat], *(played.health[seat] / UNIT for played in fight.rounds)]
        axes.plot(left, drawstyle="steps-post", label=fighters[seat], clip_on=False, **pen)
    rule(axes, _("Round"), _("Health"))
    axes.set(xlim=0, ylim=(0, 1.05 * max(health)))
    legend_below(figure, axes)
    return figure


def mean_course(scenarios: Sequence[Scenario], fighters: Sequence[str]) -> Figure:
    figure = sheet(4.6)
    grid = figure.subplots(2, len(scenarios), sharex="col", sharey="row", squeeze=False)
    for (above, below), scenario in zip(grid.T, scenarios, strict=True):
        end = scenario.over_by(_NEARLY_ALL)
        for seat, pen in enumerate(PENS):
            above.plot(scenario.distribution.health[: end + 1, seat], label=fighters[seat], **pen)
            below.plot(scenario.distribution.stamina[: end + 1, seat], **pen)
        above.set(title=_title(scenario), xlim=(0, end))
        rule(above)
        rule(below, _("Round"))
    for axes, label in zip(grid[:, 0], (_("Mean health"), _("Mean stamina")), strict=True):
        axes.set(ylabel=label, ylim=(0, 1.05 * axes.dataLim.y1))
    legend_below(figure, grid[0, 0])
    return figure


def lengths(scenarios: Sequence[Scenario], fighters: Sequence[str]) -> Figure:
    figure = sheet(3.2)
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
        rule(axes, _("Length in rounds (bars of {width})").format(width=width))
        axes.set(title=_title(scenario), ylim=(0, 105 * shares.sum(axis=1).max()))
        axes.set_xlim(starts[0] - 1.5 * width, starts[-1] + 2 * width)
    row[0].set_ylabel(_("Share of fights, %"))
    legend_below(figure, row[0], columns=2 if max(map(len, labels)) > 26 else 3)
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
