"""How a bot fared in the saga."""

from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, table
from tiltyard.i18n.numbers import percent


def findings(names: Names, figures: Figures, width: int) -> Lines:
    duels = _(
        "A duel takes {median} rounds at the median, and 19 in 20 take at most {long}. Rounds with "
        "no blow: {empty}. Duels' share of all decisions: {share}."
    ).format(
        median=figures["median_duel_rounds"],
        long=figures["long_duel_rounds"],
        empty=percent(figures["empty_share"]),
        share=percent(figures["duel_share"]),
    )
    champions = [(_("Champion"), _("Runs"), _("Win rate"))] + [
        (names.of("champions", name), str(one["runs"]), percent(one["wins"] / one["runs"]))
        for name, one in figures["champions"].items()
    ]
    runs, wins = figures["runs"], figures["wins"]
    total = _("Runs: {runs}. Won: {wins} ({share}). Seed: {seed}.")
    length = _("Decisions in a run: {mean} on average, {most} at most.")
    builds = [(_("Build"), _("Runs"), _("Win rate"))] + [
        (build, str(one["runs"]), percent(one["wins"] / one["runs"]))
        for build, one in figures["builds"].items()
    ]
    wares = [(_("Bought"), _("In won runs"))] + [
        (names.item(name), percent(count / wins))
        for name, count in figures["bought_in_wins"].items()
    ]
    return [
        Line(
            total.format(runs=runs, wins=wins, share=percent(wins / runs, 1), seed=figures["seed"]),
            "title",
        ),
        Line(length.format(mean=round(figures["mean_decisions"]), most=figures["most_decisions"])),
        Line(duels),
        Line(),
        *table(champions, width, "<>>"),
        Line(),
        *table(builds, width, "<>>"),
        *([Line(), *table(wares, width, "<>")] if len(wares) > 1 else []),
    ]
