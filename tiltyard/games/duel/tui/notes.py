"""Beside the heat map: the chosen pair, the equilibrium, and how to read the map."""

from textual.content import Content

from tiltyard.frontends.tui.paint import FAINT, STYLES, bar, centred, stacked, styled, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.games.duel.pages.survey import Survey
from tiltyard.games.duel.text import heat_map as words
from tiltyard.games.duel.text.match_ups import heat
from tiltyard.games.duel.text.words import stats
from tiltyard.games.duel.tui.heat_map import STAR, Cell
from tiltyard.i18n.lines import Line
from tiltyard.i18n.numbers import percent
from tiltyard.session.pictures import KNIGHT

_ROOMY = 32  # rows


def notes(survey: Survey, cursor: Cell, width: int, height: int) -> Content:
    row, column = cursor
    labels, is_roomy = words.labels(), height >= _ROOMY
    win, loss = survey.win[row][column], survey.win[column][row]
    rows = [centred(line, width) for line in fitted(KNIGHT, width, height - _ROOMY + 2)]
    rows += [Content()] * bool(rows)
    for label, index in (("row", row), ("column", column)):
        rows.append(_fact(labels[label], str(survey.builds[index]), width))
        if is_roomy:
            rows += wrapped([styled(stats(survey.builds[index]), FAINT)], width)
    rows += [Content()] * is_roomy
    rows.append(bar(win, width, "$primary"))
    for label, chance in (("win", win), ("loss", loss), ("draw", max(1 - win - loss, 0))):
        rows.append(_fact(labels[label], percent(chance, 3), width))
    rows += [Content(), styled(labels["equilibrium"], STYLES["title"])]
    for build, share in survey.equilibrium.items():
        rows.append(_fact(f"{STAR}{build}", percent(share, 1), width))
    legend = [Content(), _scale(width), *wrapped([Line(labels["legend"], "note")], width)]
    return stacked([*rows, *legend] if len(rows) + len(legend) <= height else rows)


def _fact(label: str, value: str, width: int) -> Content:
    return styled(label) + styled(value.rjust(width - len(label)), "bold")


def _scale(width: int) -> Content:
    return Content("").join(
        styled(
            str(chance).center((width + index) // 5),
            STYLES[heat(chance / 100, 1 - chance / 100)] or "on $panel",
        )
        for index, chance in enumerate(range(10, 100, 20))
    )
