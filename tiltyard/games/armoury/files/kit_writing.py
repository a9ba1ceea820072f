"""Writing a kit: the file that it came from, with new rows in that file's own dialect."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.files.kit_file import MAX_BYTES, VERSION, Kit, csv_sheet, rows_of
from tiltyard.games.armoury.files.kit_sheet import COLUMNS, KINDS, RUSSIAN_KINDS, Sheet
from tiltyard.games.armoury.rules.items import Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.store.csv_text import csv_text, word
from tiltyard.store.files import KIB

_EMPTY = Kit(Knight(()), csv_text([COLUMNS]), "utf_8")
_LINE_END = re.compile(r"\r\n|\r|\n")


def kit_bytes(knight: Knight, start: Kit | None = None) -> bytes:
    """Returns the content of the file for a knight who began with the items of `start`."""
    start = start or _EMPTY
    items = knight.kit[len(start.knight.kit) :]
    data = (_extended(start, items) if items else start.text).encode(start.encoding)
    if len(data) > MAX_BYTES:
        raise Refusal("the file is larger than the limit of {limit} KiB", limit=MAX_BYTES // KIB)
    return data


def with_item_changed(knight: Knight, start: Kit | None, index: int, item: Item | None) -> Kit:
    """Changes an item's amounts in its own row, or with no `item` removes that row."""
    encoding = (start or _EMPTY).encoding
    text = kit_bytes(knight, start).decode(encoding)
    sheet, first = csv_sheet(text), rows_of(text)[1][index] - 1
    lines = io.StringIO(text.rstrip("\x1a"), newline="").readlines()
    reader = csv.reader(lines[first:], delimiter=sheet.delimiter, skipinitialspace=True)
    cells, row = next(reader), io.StringIO()
    last = first + reader.line_num
    if item:
        (new,) = _rows([item], sheet, sheet.columns)
        for at, column in enumerate(sheet.columns):
            if item.parameter(column) != knight.kit[index].parameter(column):
                cells[at] = new[at]
        end = "".join(_LINE_END.findall(lines[last - 1])) or "\n"
        csv.writer(row, delimiter=sheet.delimiter, lineterminator=end).writerow(cells)
    text = "".join([*lines[:first], row.getvalue(), *lines[last:]])
    return Kit(rows_of(text)[0], text, encoding)


def _extended(start: Kit, items: Sequence[Item]) -> str:
    sheet, text = csv_sheet(start.text), start.text.rstrip("\x1a")
    added = sorted({item.power_name for item in items} - set(sheet.columns))
    rows = csv_text(_rows(items, sheet, sheet.columns + added), sheet.delimiter)
    if not text.endswith(("\n", "\r")):
        rows = f"\n{rows}"
    line_ends = _LINE_END.findall(text) or ["\n"]
    return _with_columns(text, sheet, added) + rows.replace("\n", line_ends[-1])


def _with_columns(text: str, sheet: Sheet, columns: Sequence[str]) -> str:
    example = sheet.headings.cells[sheet.columns.index("weight")]
    names = (_written_like(example, column, COLUMNS[column][0]) for column in columns)
    lines = _LINE_END.split(text.lstrip("\ufeff"))[sheet.headings.line - 1 :]
    reader = csv.reader(lines, delimiter=sheet.delimiter, skipinitialspace=True)
    next(reader)  # A quoted heading may take several lines.
    ends = [*(found.start() for found in _LINE_END.finditer(text)), len(text)]
    end = ends[sheet.headings.line + reader.line_num - 2]
    return text[:end] + "".join(sheet.delimiter + name for name in names) + text[end:]


def _rows(items: Sequence[Item], sheet: Sheet, columns: list[str]) -> Iterator[list[str]]:
    """Writes items in the language, case and decimal mark of the sheet's own items.

    If it has none, its headings and its delimiter show what to use.
    """
    rows = (row.cells for row in sheet.rows if not row.is_comment)
    named = (dict(zip(sheet.columns, cells, strict=False)) for cells in rows)
    own = [row for row in named if word(row.get("kind", "")) in KINDS]
    amounts = " ".join(cell for row in own for column, cell in row.items() if column)
    marks = re.findall(r"\d([.,])\d\d?\b", amounts) or ["," if sheet.delimiter == ";" else "."]
    example = own[-1]["kind"] if own else sheet.headings.cells[columns.index("kind")]
    for item in items:
        kind = _written_like(example, item.kind, RUSSIAN_KINDS[type(item)])
        fixed = {"kind": kind, "version": VERSION}
        values = (fixed.get(column, item.parameter(column)) for column in columns)
        yield ["" if one is None else str(one).replace(".", marks[-1]) for one in values]


def _written_like(example: str, english: str, russian: str) -> str:
    """Returns one of the two names, in the example's language and case."""
    name = english if word(example).isascii() else russian
    return name.upper() if example.isupper() else name.title() if example[0].isupper() else name
