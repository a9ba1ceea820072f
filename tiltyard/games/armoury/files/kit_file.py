"""Reading a kit: a table with one item a row, however a spreadsheet chose to save it."""

import codecs
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import nearest, unknown_key, unknown_name
from tiltyard.games.armoury.rules.amounts import cell_amount
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.csv_text import Row, csv_text, word
from tiltyard.store.files import (
    KIB,
    at_line,
    blamed_on,
    check_written_version,
    encoding_of,
    plain_text,
    read_bytes,
)
from tiltyard.store.tables import Table, csv_table, find_table, is_spreadsheet, read_tables

VERSION = 1
MAX_BYTES = 1024 * KIB
COLUMNS = {
    "kind": ("type", "item", "вид", "тип", "предмет"),
    "weight": ("вес", "масса"),
    "cost": ("price", "цена", "стоимость"),
    "damage": ("урон",),
    "protection": ("защита",),
    "version": ("версия",),
}
_HEADINGS = {word: column for column, words in COLUMNS.items() for word in (column, *words)}
RUSSIAN_KINDS = dict(
    zip(FULL_CATALOGUE, ("меч", "шлем", "копьё", "лук", "кольчуга", "щит"), strict=True)
)
KINDS = {kind.kind: kind for kind in FULL_CATALOGUE}
KINDS |= {word(name): kind for kind, name in RUSSIAN_KINDS.items()}
_NUMBER = re.compile(r"[0-9][0-9.,]*")


class Sheet(NamedTuple):
    """The table in a kit file: its rows, where its headings are, and which column is which."""

    delimiter: str
    titles: list[Row]
    headings: Row
    rows: list[Row]
    columns: list[str]  # each heading's meaning; empty for a column of the user's own

    def is_repeated_in(self, row: Row) -> bool:
        """Whether the row is the headings again, perhaps without a column that was added."""
        return list(map(word, row.cells)) == list(map(word, self.headings.cells[: len(row.cells)]))


class Kit(NamedTuple):
    knight: Knight
    text: str  # the whole file as CSV, with its byte-order mark and its own line ends
    encoding: str


def read_kit(
    path: str, warn: Callable[[Refusal], None] = lambda _notice: None, encoding: str = ""
) -> Kit:
    """Reads a kit file. Its encoding is guessed unless it is given."""
    with needing_libraries(), blamed_on(path):
        if is_spreadsheet(path):
            sheet = _find_sheet(read_tables(path, MAX_BYTES, _is_headings))
            rows = (row.cells for row in (*sheet.titles, sheet.headings, *sheet.rows))
            text, encoding = "\ufeff" + csv_text(rows), "utf_8"
        else:
            text, encoding = _decoded(read_bytes(path, MAX_BYTES), encoding)
            sheet = csv_sheet(text)
        knight, _lines, notices = knight_in(sheet)
    if own := _own_columns(sheet):
        notices.insert(0, Refusal("these columns are passed over: {names}", names=", ".join(own)))
    for notice in notices[:5]:
        warn(Refusal("{place}: {cause}", place=path, cause=notice))
    return Kit(knight, text, encoding)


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
    return _find_sheet([csv_table(plain_text(text), _is_headings)])


def _is_headings(row: Row) -> bool:
    return (row.cells[0] == "#" or not row.is_comment) and (
        sum(word(cell) in _HEADINGS for cell in row.cells) >= 2
    )


def _find_sheet(tables: Sequence[Table]) -> Sheet:
    if table := find_table(tables, _is_headings):
        rows = table.rows
        # A row that starts with "#" is taken for the headings only if no other row can be.
        headings = min(filter(_is_headings, rows), key=lambda row: row.is_comment)
        at = rows.index(headings)
        # A table with an item above its headings is refused, or the item would be lost as a title.
        if not any(_is_item(row.cells) for row in rows[:at] if not row.is_comment):
            return Sheet(table.delimiter, rows[:at], headings, rows[at + 1 :], _columns(headings))
    raise Refusal("no row of headings stands above the items: kind,weight,cost,damage,protection")


def _columns(headings: Row) -> list[str]:
    words = list(map(word, headings.cells))
    if {"kind", "type", "вид", "тип"} & set(words):  # "item" then holds the item's name.
        words = ["" if one in ("item", "предмет") else one for one in words]
    columns: list[str] = []
    for heading in words:
        if _HEADINGS.get(heading) in columns:
            raise at_line(headings.line, Refusal("'{key}' is given twice", key=heading))
        columns.append(_HEADINGS.get(heading, ""))
    return columns


def _is_item(cells: Sequence[str]) -> bool:
    kinds = [word(cell) in KINDS for cell in cells if cell]
    numbers = list(filter(_NUMBER.fullmatch, cells))
    return len(cells) > 2 and (kinds[0] or (any(kinds) and len(numbers) > 2))


def knight_in(sheet: Sheet) -> tuple[Knight, list[int], list[Refusal]]:
    """Also returns each item's line, and a notice for each item that is commented out."""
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
        if not meaning and _HEADINGS.get(nearest(heading, _HEADINGS) or "") == column:
            raise unknown_key(heading, _HEADINGS)
    raise Refusal("the column '{column}' is missing", column=column)


def _check_width(sheet: Sheet, cells: list[str]) -> None:
    """Refuses a row in which an unquoted decimal comma pushed a number out of its column."""
    if len(cells) <= len(columns := sheet.columns):
        return
    strays = [cell for cell in cells[len(columns) :] if cell]
    if sheet.delimiter == ",":
        shifted = list(zip(columns, cells, strict=False))[columns.index("weight") :]
        strays += [cell for column, cell in shifted if not column and _NUMBER.fullmatch(cell)]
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
