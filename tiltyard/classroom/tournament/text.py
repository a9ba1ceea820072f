"""A tournament's ranking, as lines for the terminal and as CSV."""

from tiltyard.games.duel.text.words import strategy
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, printable, table
from tiltyard.i18n.numbers import fixed, percent


def strategy_ranking(figures: Figures, width: int) -> Lines:
    ranked = figures["ranking"]
    places = [str(place) for place in range(1, len(ranked) + 1)]
    rows = [("", _("Strategy"), _("Score"), _("95% interval"), *places)]
    for place, row in zip(places, ranked, strict=True):
        cells = [_cell(row["against"].get(other["strategy"])) for other in ranked]
        name = strategy(row["strategy"]) + " !" * bool(row["forfeit"])
        rows.append((place, name, percent(row["score"], 1), _interval(row) or _("exact"), *cells))
    about = _("Builds: {builds}, in every pair and both seats. Seed: {seed}.")
    legend = _("The numbered columns give the score in % against each; ~ sampled, ! forfeited.")
    return [
        Line(about.format(builds=", ".join(figures["builds"]), seed=figures["seed"])),
        *table(rows, width, "><>>" + ">" * len(ranked)),
        Line(legend, "note"),
    ]


def class_ranking(figures: Figures, width: int) -> Lines:
    rows = [("", _("Name"), _("Build"), _("Score"), _("95% interval"), _("Won/drawn/lost"))]
    notes = []
    for row in figures["ranking"]:
        name, score = printable(row["name"]), percent(row["score"], 1)
        counts = "{wins}/{draws}/{losses}".format(**row)
        rows.append((str(row["place"]), name, row["build"], score, _interval(row), counts))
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
    heading = Line(about.format(count=2 * figures["fights"], seed=figures["seed"]))
    return [heading, *table(rows, width, "><>>>>"), *notes]


def csv_rows(key: str, figures: Figures) -> list[list[object]]:
    """Each row of the ranking has its name under `key`."""
    ranking = figures["ranking"]
    names = [row[key] for row in ranking]
    counts = ("wins", "draws", "losses", "forfeits") if "wins" in ranking[0] else ()
    rows: list[list[object]] = [[key, "score", "low", "high", *counts, *names]]
    for row in ranking:
        against = (row["against"].get(name, {}).get("score") for name in names)
        interval = row["interval"] or (None, None)
        rows.append([row[key], row["score"], *interval, *map(row.get, counts), *against])
    return rows


def _interval(row: Figures) -> str:
    return "-".join(percent(bound, 1) for bound in row["interval"] or ())


def _cell(result: Figures | None) -> str:
    return "~" * bool(result["interval"]) + fixed(100 * result["score"], 0) if result else ""
