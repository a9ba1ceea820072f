"""What a search for even rules has found."""

from tiltyard.games.duel.rules.ranges import Ranges
from tiltyard.games.duel.text.match_ups import heat_map
from tiltyard.i18n.language import _
from tiltyard.i18n.layout import laid_out
from tiltyard.i18n.lines import Figures, Line, Lines, Table
from tiltyard.i18n.numbers import percent


def comparison(figures: Figures, width: int) -> Lines:
    before, after = figures["before"], figures["after"]
    measures = {
        "worst_pair": _("The worst score in a pair"),
        "lowest_mean": _("The weakest build's mean score"),
        "highest_mean": _("The strongest build's mean score"),
        "even_share": _("Pairs between 35% and 65%"),
        "against_equilibrium": _("The worst score against the equilibrium choice"),
    }
    rows = [
        (name, percent(before[key], 1), percent(after[key], 1)) for key, name in measures.items()
    ]
    return [
        Line(_("Before"), "title"),
        *heat_map(before["table"], width),
        Line(),
        Line(_("After"), "title"),
        *heat_map(after["table"], width),
        Line(),
        *laid_out(
            [Table([(_("Under perfect play"), _("Before"), _("After")), *rows], "<>>")], width
        ),
    ]


def result(ranges: Ranges, rules_file: str, path: str | None) -> Lines:
    tried = ", ".join(f"{key}={values[0]:g}:{values[-1]:g}" for key, values in ranges.items())
    lines = [Line(), Line(_("Tried: {ranges}.").format(ranges=tried), "note")]
    if path:
        return [*lines, Line(_("The rules are written: {path}").format(path=path), "good")]
    heading = Line(_("The rules that were found; --out FILE writes them to a file:"), "good")
    return [*lines, heading, *map(Line, rules_file.splitlines())]
