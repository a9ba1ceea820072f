"""A class's results as an .xlsx workbook for people: the ranking and the cross table."""

import io
import re
import textwrap
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.formatting.rule import ColorScaleRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from tiltyard.classroom.tournament.round_robin import Classroom
from tiltyard.classroom.words import _
from tiltyard.i18n.lines import Figures, printable

_COUNTS = ("wins", "draws", "losses", "stand_offs", "forfeits")
_MAX_WIDTH = 56  # in characters


def classroom_workbook(held: Classroom) -> bytes:
    book, rows = Workbook(), held.rows()
    book.remove(book.worksheets[0])
    _ranking(book.create_sheet(_("Ranking")), rows)
    _cross_table(book.create_sheet(_("Cross table")), rows)
    _about(book.create_sheet(_("About")), held)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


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
    _fill(sheet, table, shares=range(4, 7), share_format="0.0%")
    sheet.auto_filter.ref = sheet.dimensions


def _cross_table(sheet: Worksheet, rows: list[Figures]) -> None:
    names = [row["name"] for row in rows]
    table: list[Sequence[object]] = [[_("Place"), _("Name"), *names]]
    for row in rows:
        scores = (row["against"].get(name, {}).get("score") for name in names)
        table.append([row["place"], row["name"], *scores])
    foes = range(3, 3 + len(names))
    _fill(sheet, table, shares=foes, share_format="0%")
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
    _fill(sheet, table)
    sheet.freeze_panes = None


def _fill(
    sheet: Worksheet,
    table: list[Sequence[object]],
    shares: Sequence[int] = (),
    share_format: str = "",
) -> None:
    """Writes a table whose first row is its headings. `shares` are the columns of per cents."""
    widths = [_width(column) for column in zip(*table, strict=True)]
    for line, values in enumerate(table, 1):
        height = 1
        for column, value in enumerate(values, 1):
            cell = sheet.cell(line, column)
            if isinstance(value, str) and value:
                text = printable(value)
                # A spreadsheet reads _x0041_ as a character's code, unless it is escaped.
                cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
                # These keep =1+1 and 007 as text, also after the cell has been edited.
                cell.data_type, cell.quotePrefix = "s", True
                height = max(height, len(textwrap.wrap(text, widths[column - 1])))
            elif isinstance(value, int | float):
                cell.value = value
                cell.number_format = share_format if column in shares else "0"
            is_text = any(isinstance(row[column - 1], str) for row in table[1:])
            cell.alignment = Alignment("left" if is_text else "center", "top", wrap_text=True)
        sheet.row_dimensions[line].height = 15 * min(height, 20) + 1
    for cell in sheet[1]:
        cell.font, cell.fill = (
            Font(name="Calibri", size=11, bold=True),
            PatternFill("solid", "EFEBE0"),
        )
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = 1.25 * width + 2
    sheet.freeze_panes = "C2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)


def _width(column: Sequence[object]) -> int:
    """The heading may wrap between its words, and needs room for a filter's button."""
    heading, *values = column
    lengths = [len(word) + 2 for word in str(heading).split()]
    lengths += (len(printable(value)) for value in values if isinstance(value, str))
    return min(max(lengths), _MAX_WIDTH)
