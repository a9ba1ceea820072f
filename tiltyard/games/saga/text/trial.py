"""How a bot fared in the saga."""

from collections.abc import Callable
from functools import partial

from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, table
from tiltyard.i18n.numbers import percent


def findings(names: Names, figures: Figures, width: int) -> Lines:
    duels = _(
        "A duel takes {median} rounds at the median, and 19 in 20 take at most {long}. Rounds with "
        "no blow: {empty}. Duels' share of all decisions: {share}. Duels that one tap finishes: "
        "{decided}. Of the rest, {foregone} began above 95% or below 5%."
    ).format(
        decided=percent(figures["decided_share"]),
        foregone=percent(figures["foregone_share"]),
        median=figures["median_duel_rounds"],
        long=figures["long_duel_rounds"],
        empty=percent(figures["empty_share"]),
        share=percent(figures["duel_share"]),
    )
    runs, wins = figures["runs"], figures["wins"]
    total = _("Runs: {runs}. Won: {wins} ({share}). Seed: {seed}.")
    length = _("Decisions in a run: {mean} on average, {most} at most.")
    kit = [(names.item(key), percent(n / wins)) for key, n in figures["bought_in_wins"].items()]

    def rates(heading: str, found: Figures, name: Callable[[str], str] = str) -> Lines:
        rows = [(name(k), str(n["runs"]), percent(n["wins"] / n["runs"])) for k, n in found.items()]
        return [Line(), *table([(heading, _("Runs"), _("Win rate")), *rows], width, "<>>")]

    return [
        Line(total.format(share=percent(wins / runs, 1), **figures), "title"),
        Line(length.format(mean=round(figures["mean_decisions"]), most=figures["most_decisions"])),
        Line(duels),
        *rates(_("Champion"), figures["champions"], partial(names.of, "champions")),
        *rates(_("Build"), figures["builds"]),
        *([Line(), *table([(_("Gear"), _("In won runs")), *kit], width, "<>")] if kit else []),
    ]
