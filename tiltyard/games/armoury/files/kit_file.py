"""Reading a kit: a table with one item a row, however a spreadsheet chose to save it."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import nearest, unknown_key, unknown_name
from tiltyard.games.armoury.files.kit_sheet import (
    HEADINGS,
    KINDS,
    NUMBER,
    Sheet,
    find_sheet,
    is_headings,
)
from tiltyard.games.armoury.rules.amounts import cell_amount
from tiltyard.games.armoury.rules.items import Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.csv_text import csv_text, word
from tiltyard.store.files import (
    KIB,
    at_line,
    blamed_on,
    check_written_version,
    encoding_of,
    plain_text,
    read_bytes,
)
from tiltyard.store.tables import csv_table, is_spreadsheet, read_tables

VERSION = 1
MAX_BYTES = 1024 * KIB


class Kit(NamedTuple):
    knight: Knight
    text: str  # This is the whole file as CSV, with its byte-order mark and its own line ends.
    encoding: str


def read_kit(
    path: str, warn: Callable[[Refusal], None] = lambda _notice: None, encoding: str = ""
) -> Kit:
    """Reads a kit file. Its encoding is guessed unless it is given."""
    with needing_libraries(), blamed_on(path):
        if is_spreadsheet(path):
            sheet = find_sheet(read_tables(path, MAX_BYTES, is_headings))
            rows = (row.cells for row in (*sheet.titles, sheet.headings, *sheet.rows))
            text, encoding = "\ufeff" + csv_text(rows), "utf_8"
        else:
            text, encoding = _decoded(read_bytes(path, MAX_BYTES), encoding)
            sheet = csv_sheet(text)
        knight, _lines, notices = _knight(sheet)
    if own := _own_columns(sheet):
        notices.insert(0, Refusal("these columns are passed over: {names}", names=", ".join(own)))
    for notice in notices[:5]:
        warn(Refusal("{place}: {cause}", place=path, cause=notice))
    return Kit(knight, text, encoding)


def rows_of(text: str) -> tuple[Knight, list[int]]:
    """The knight of a kit's text, and the line in which each of his items begins."""
    return _knight(csv_sheet(text))[:2]


def _decoded(data: bytes, encoding: str) -> tuple[str, str]:
    """Returns the text, and the encoding that turns it into the same bytes again."""
    encoding = encoding or encoding_of(data)
    if encoding == "utf_16":  # This codec would not keep the file's byte order.
        encoding = "utf_16_be" if data.startswith(codecs.BOM_UTF16_BE) else "utf_16_le"
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        raise Refusal("this file must be saved in UTF-8") from None


def csv_sheet(text: str) -> Sheet:
    return find_sheet([csv_table(plain_text(text), is_headings)])


def _knight(sheet: Sheet) -> tuple[Knight, list[int], list[Refusal]]:
    """Also returns a notice for each item that is commented out, perhaps by mistake."""
    items, lines, row, notices = [], [], sheet.headings, []
    try:
        for needed in ("kind", "weight", "cost"):
            _check_present(sheet, needed)
        for row in sheet.rows:
            cells = defaultdict(str, zip(sheet.columns, row.cells, strict=False))
            if row.is_comment:
                # In a column of the user's own, the # may only start a name or a number.
                if not sheet.columns[0] and word(cells["kind"]) in KINDS:
                    notices.append(at_line(row.line, Refusal("# makes this row a comment")))
            elif not sheet.is_repeated_in(row) and _has_figures(sheet.columns, row.cells):
                _check_width(sheet, row.cells)
                items.append(_item(sheet, cells))
                lines.append(row.line)
    except Refusal as cause:
        raise at_line(row.line, cause) from None
    return Knight(tuple(items)), lines, notices


def _own_columns(sheet: Sheet) -> list[str]:
    """Lists the user's own columns by heading, or by number if a filled one has no heading."""
    rows = (row.cells for row in sheet.rows if not row.is_comment)
    filled = {index for cells in rows for index, cell in enumerate(cells) if cell}
    return [
        excerpt(heading) or f"#{index + 1}"
        for index, heading in enumerate(sheet.headings.cells)
        if not sheet.columns[index] and (heading or index in filled)
    ]


def _has_figures(columns: list[str], cells: list[str]) -> bool:
    """Whether the row holds anything besides the user's own notes."""
    return any(cell and (at >= len(columns) or columns[at]) for at, cell in enumerate(cells))


def _check_present(sheet: Sheet, column: str) -> None:
    if column in sheet.columns:
        return
    for heading, meaning in zip(map(word, sheet.headings.cells), sheet.columns, strict=True):
        if not meaning and HEADINGS.get(nearest(heading, HEADINGS) or "") == column:
            raise unknown_key(heading, HEADINGS)
    raise Refusal("the column '{column}' is missing", column=column)


def _check_width(sheet: Sheet, cells: list[str]) -> None:
    """Refuses a row in which an unquoted decimal comma pushed a number out of its column."""
    if len(cells) <= len(columns := sheet.columns):
        return
    strays = [cell for cell in cells[len(columns) :] if cell]
    if sheet.delimiter == ",":
        shifted = list(zip(columns, cells, strict=False))[columns.index("weight") :]
        strays += [cell for column, cell in shifted if not column and NUMBER.fullmatch(cell)]
    if strays:
        raise Refusal(
            "'{value}' stands under no heading; a number with a decimal comma needs quotes",
            value=excerpt(strays[0]),
        )


def _item(sheet: Sheet, row: dict[str, str]) -> Item:
    check_written_version(re.sub(r"(?<=\d)[.,].*", "", row["version"]), VERSION)
    kind = KINDS.get(word(row["kind"]))
    if kind is None:
        raise unknown_name(row["kind"], KINDS)
    foreign = "protection" if kind.power_name == "damage" else "damage"
    if row[foreign].strip("0.,-–—"):
        raise Refusal("'{kind}' has no {column}; leave it empty", kind=row["kind"], column=foreign)
    if not row[kind.power_name]:
        _check_present(sheet, kind.power_name)
    amounts = []
    for column in ("weight", "cost", kind.power_name):
        try:
            amounts.append(cell_amount(row[column]))
        except Refusal as cause:
            raise Refusal("column '{column}': {cause}", column=column, cause=cause) from None
    return kind(*amounts)
