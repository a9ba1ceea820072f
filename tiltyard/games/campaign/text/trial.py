"""How a bot fared in the campaign."""

from collections.abc import Callable

from tiltyard.games.campaign.text.names import ware
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, table
from tiltyard.i18n.numbers import percent


def findings(figures: Figures, width: int, item_name: Callable[[str], str] = ware) -> Lines:
    runs, wins = figures["runs"], figures["wins"]
    total = _("Runs: {runs}. Won: {wins} ({share}). Seed: {seed}.")
    length = _("Decisions in a run: {mean} on average, {most} at most.")
    builds = [(_("Build"), _("Runs"), _("Win rate"))] + [
        (build, str(one["runs"]), percent(one["wins"] / one["runs"]))
        for build, one in figures["builds"].items()
    ]
    wares = [(_("Bought"), _("In won runs"))] + [
        (item_name(name), percent(count / wins))
        for name, count in figures["bought_in_wins"].items()
    ]
    return [
        Line(
            total.format(runs=runs, wins=wins, share=percent(wins / runs, 1), seed=figures["seed"]),
            "title",
        ),
        Line(length.format(mean=round(figures["mean_decisions"]), most=figures["most_decisions"])),
        Line(),
        *table(builds, width, "<>>"),
        *([Line(), *table(wares, width, "<>")] if len(wares) > 1 else []),
    ]
