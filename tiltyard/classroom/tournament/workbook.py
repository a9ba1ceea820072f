"""A class's results as an .xlsx workbook for people: the ranking and the cross table."""

from collections.abc import Sequence

from openpyxl.formatting.rule import ColorScaleRule
from openpyxl.styles import Alignment
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tiltyard.classroom.sheets import fill, new_workbook, saved
from tiltyard.classroom.tournament.round_robin import Classroom
from tiltyard.classroom.words import _
from tiltyard.i18n.lines import Figures

_COUNTS = ("wins", "draws", "losses", "stand_offs", "forfeits")


def classroom_workbook(held: Classroom) -> bytes:
    book, rows = new_workbook(), held.rows()
    _ranking(book.create_sheet(_("Ranking")), rows)
    _cross_table(book.create_sheet(_("Cross table")), rows)
    _about(book.create_sheet(_("About")), held)
    return saved(book)


def _ranking(sheet: Worksheet, rows: list[Figures]) -> None:
    headings = [_("Place"), _("Name"), _("Build"), _("Score"), _("Interval from"), _("Interval to")]
    headings += [_("Wins"), _("Draws"), _("Losses"), _("Stand-offs"), _("Forfeits")]
    headings += [_("Bot"), _("Cause of the first forfeit")]
    table: list[Sequence[object]] = [headings]
    for row in rows:
        cause = row["forfeit"]
        if row["withdrawn"]:
            cause = _("Withdrawn, and loses every fight: %(cause)s") % {"cause": cause}
        shares = (row["score"], *(row["interval"] or (None, None)))
        counts = (row[kind] for kind in _COUNTS)
        table.append([row["place"], row["name"], row["build"], *shares, *counts, row["bot"], cause])
    fill(sheet, table, shares=range(4, 7), share_format="0.0%")
    sheet.auto_filter.ref = sheet.dimensions


def _cross_table(sheet: Worksheet, rows: list[Figures]) -> None:
    names = [row["name"] for row in rows]
    table: list[Sequence[object]] = [[_("Place"), _("Name"), *names]]
    for row in rows:
        scores = (row["against"].get(name, {}).get("score") for name in names)
        table.append([row["place"], row["name"], *scores])
    foes = range(3, 3 + len(names))
    fill(sheet, table, shares=foes, share_format="0%")
    for column in foes:
        sheet.cell(1, column).alignment = Alignment("center", textRotation=90, wrap_text=True)
        sheet.column_dimensions[get_column_letter(column)].width = 7
    sheet.row_dimensions[1].height = min(20 + 7 * max(map(len, names)), 170)
    colours = ColorScaleRule("num", 0, "E6A35F", "num", 0.5, "FFFFFF", "num", 1, "8DB8DC")  # type: ignore[no-untyped-call]
    sheet.conditional_formatting.add(f"C2:{get_column_letter(foes[-1])}{len(table)}", colours)


def _about(sheet: Worksheet, held: Classroom) -> None:
    table: list[Sequence[object]] = [
        [_("The class tournament"), None],
        [_("Fights for each pair"), str(2 * held.fights)],
        [_("Seed"), str(held.seed)],  # As a number, a long seed would be rounded.
        [
            _("Score"),
            _("A win scores 1, and a draw a half. The score is the mean over all fights."),
        ],
        [None, _("Wins over the withdrawn are not counted.")],
        [_("Interval"), _("The true score lies in it with a confidence of 95 per cent.")],
        [None, _("Where two intervals overlap much, another seed may change the order.")],
        [_("Cross table"), _("A cell is the row's score against the column.")],
    ]
    fill(sheet, table)
    sheet.freeze_panes = None
