"""Every chart and diagram of the report, by the name that the templates know it by."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from matplotlib.figure import Figure

from tiltyard.classroom.report.pictures import boxes, comparisons, fights
from tiltyard.classroom.report.pictures.diagrams import diagrams
from tiltyard.classroom.report.study.findings import RANDOM, Findings
from tiltyard.core.errors import excerpt
from tiltyard.core.progress import Progress
from tiltyard.games.duel.charts.heat_map import build_map
from tiltyard.games.duel.charts.style import house_style
from tiltyard.games.duel.rules.strategies import PERFECT

_NAME_LENGTH = 14  # Two names must fit in a legend.


def draw_charts(
    found: Findings, embed: Callable[[Figure, str], Markup], progress: Progress
) -> dict[str, Markup]:
    inputs, standings = found.inputs, found.standings
    # Labels start with a zero-width space: matplotlib hides one that starts with an underscore.
    fighters = [
        f"\u200b{excerpt(name, _NAME_LENGTH)} ({build})"
        for build, name in zip(inputs.builds, inputs.names, strict=True)
    ]
    plans: dict[str, Callable[[], Figure]] = {
        "control": lambda: fights.one_fight(
            found.series[0], list(map(inputs.rules.health_of, inputs.builds)), fighters
        ),
        "course": lambda: fights.mean_course(found.scenarios, fighters),
        "lengths": lambda: fights.lengths(found.scenarios, fighters),
        "convergence": lambda: comparisons.convergence(found.convergence),
        "strategies": lambda: comparisons.strategy_map(found.contests, fighters),
        "perfect": lambda: build_map(standings[PERFECT].table, found.balance.equilibrium),
        "random": lambda: build_map(standings[RANDOM].table),
        "stats": lambda: comparisons.stat_levels(standings),
    }
    plans |= {name: partial(boxes.drawn, one) for name, one in diagrams().items()}
    charts = {}
    with house_style():
        for name, plan in plans.items():
            charts[name] = embed(plan(), name)
            progress(len(charts) / len(plans))
    return charts
