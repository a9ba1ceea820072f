"""A class's ranking, as the terminal shows it."""

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, printable, table
from tiltyard.i18n.numbers import percent


def class_ranking(figures: Figures, width: int) -> Lines:
    rows = [("", _("Name"), _("Build"), _("Score"), _("95% interval"), _("Won/drawn/lost"))]
    notes = []
    for row in figures["ranking"]:
        name, bounds = printable(row["name"]), [percent(one, 1) for one in row["interval"] or ()]
        counts = "{wins}/{draws}/{losses}".format(**row)
        rows.append(
            (
                str(row["place"]),
                name,
                row["build"],
                percent(row["score"], 1),
                "-".join(bounds),
                counts,
            )
        )
        if row["stand_offs"]:
            drawn = _("{name}: fights drawn as stand-offs: {stand_offs}.")
            notes.append(Line(drawn.format(name=name, stand_offs=row["stand_offs"]), "note"))
        if row["forfeit"]:
            lost = _("{name}: fights forfeited: {count}. The first: {cause}")
            if row["withdrawn"]:
                lost = _("{name} is out of the tournament: {cause}")
            cause = printable(row["forfeit"])
            notes.append(Line(lost.format(name=name, count=row["forfeits"], cause=cause), "bad"))
    about = _("Fights for each pair: {count}. Seed: {seed}.")
    return [
        Line(about.format(count=2 * figures["fights"], seed=figures["seed"])),
        *table(rows, width, "><>>>>"),
        *notes,
    ]
