"""Writing tables for people into an .xlsx workbook, where users' text stays text."""

import io
import re
import textwrap
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from tiltyard.i18n.lines import printable

_MAX_WIDTH = 56  # A column is at most so many characters wide.


def new_workbook() -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    return book


def saved(book: Workbook) -> bytes:
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def fill(
    sheet: Worksheet,
    table: list[Sequence[object]],
    shares: Sequence[int] = (),
    share_format: str = "",
) -> None:
    """Writes a table whose first row is its headings. `shares` are the columns of per cents."""
    columns = list(zip(*table, strict=True))
    widths = [_width(column) for column in columns]
    are_text = [any(isinstance(one, str) for one in column[1:]) for column in columns]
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
            side = "left" if are_text[column - 1] else "center"
            cell.alignment = Alignment(side, "top", wrap_text=True)
        sheet.row_dimensions[line].height = 15 * min(height, 20) + 1
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True)
        cell.fill = PatternFill("solid", "EFEBE0")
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
