"""How a bot fared in the saga."""

from tiltyard.games.campaign.text import trial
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
    total, length, *rest = trial.findings(figures, width, names.item)
    return [total, length, Line(duels), Line(), *table(champions, width, "<>>"), *rest]
