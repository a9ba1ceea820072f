"""Kit files: CSV with one item a row, however a spreadsheet chose to save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key, unknown_name
from tiltyard.games.armoury.amounts import parse_amount
from tiltyard.games.armoury.items import FULL_CATALOGUE, Item
from tiltyard.games.armoury.knight import Knight
from tiltyard.store.csv_text import csv_text
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text, write_whole

VERSION = 1
MAX_BYTES = 1024 * KIB
_COLUMNS = {
    "kind": ("type", "item", "вид", "тип", "предмет"),
    "weight": ("вес", "масса"),
    "cost": ("price", "цена", "стоимость"),
    "damage": ("урон",),
    "protection": ("защита",),
    "version": ("версия",),
}
_HEADINGS = {word: column for column, words in _COLUMNS.items() for word in (column, *words)}
_RUSSIAN_KINDS = ("меч", "шлем", "копье", "лук", "кольчуга", "щит")
_KINDS = {kind.kind: kind for kind in FULL_CATALOGUE}
_KINDS |= dict(zip(_RUSSIAN_KINDS, FULL_CATALOGUE, strict=True))

Row = tuple[int, list[str]]  # its line, and its cells


def read_kit(path: str) -> Knight:
    with blamed_on(path):
        (line, headings), rows = _table(read_text(path, MAX_BYTES))
        items = []
        try:
            columns = _columns(headings)
            for line, cells in rows:  # noqa: B007 - the handler below reports this line
                if list(map(_word, cells)) != list(map(_word, headings)):
                    items.append(_item(columns, cells))
        except Refusal as cause:
            raise at_line(line, cause) from None
        return Knight(tuple(items))


def write_kit(path: str, knight: Knight) -> None:
    parameters = ("weight", "cost", "damage", "protection")
    rows = ((item.kind, *map(item.parameter, parameters), VERSION) for item in knight.kit)
    with blamed_on(path):
        write_whole(path, csv_text([_COLUMNS, *rows]).encode())


def _word(cell: str) -> str:
    """Without case, and without a unit, as in `Weight (kg)` or `Вес, кг`."""
    return re.split("[,(]", cell)[0].strip().lower().replace("ё", "е")


def _table(text: str) -> tuple[Row, list[Row]]:
    """The heading row and those below it. The right delimiter is the one that shows headings."""
    for delimiter in ",;\t|":
        rows = list(_rows(text, delimiter))
        for index, (_line, cells) in enumerate(rows):
            if _word(next(filter(None, cells))) in _KINDS and len(cells) > 2:
                break  # An item above the headings would be lost as a title.
            if sum(_word(cell) in _HEADINGS for cell in cells) >= 2:
                return rows[index], rows[index + 1 :]
    raise Refusal("no row of headings stands above the items: kind,weight,cost,damage,protection")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells) and not cells[0].startswith("#"):
                yield reader.line_num, cells
    except csv.Error as error:
        raise at_line(reader.line_num, Refusal("this is not valid CSV")) from error


def _columns(headings: Sequence[str]) -> list[str]:
    """The column that each heading means; an empty string where there is no heading."""
    columns: list[str] = []
    for heading in map(_word, headings):
        if heading and heading not in _HEADINGS:
            raise unknown_key(heading, _HEADINGS)
        if heading and _HEADINGS[heading] in columns:
            raise Refusal("'{key}' is given twice", key=heading)
        columns.append(_HEADINGS.get(heading, ""))
    for needed in ("kind", "weight", "cost"):
        if needed not in columns:
            raise Refusal("the column '{column}' is missing", column=needed)
    return columns


def _item(columns: Sequence[str], cells: Sequence[str]) -> Item:
    row = dict.fromkeys(_COLUMNS, "")
    for index, cell in enumerate(cells):
        if index < len(columns) and columns[index]:
            row[columns[index]] = cell
        elif cell:
            raise Refusal(
                "'{value}' stands under no heading; a number with a decimal comma needs quotes",
                value=excerpt(cell),
            )
    if version := row["version"]:
        digits = version.replace(",", ".").partition(".")[0]
        check_version(int(digits) if digits.isdecimal() and len(digits) < 9 else version, VERSION)
    kind = _KINDS.get(_word(row["kind"]))
    if kind is None:
        raise unknown_name(row["kind"], _KINDS)
    foreign = "protection" if kind.power_name == "damage" else "damage"
    if row[foreign].strip("0.,-–—"):
        raise Refusal("'{kind}' has no {column}; leave it empty", kind=row["kind"], column=foreign)
    amounts = []
    for column in ("weight", "cost", kind.power_name):
        try:
            amounts.append(parse_amount(row[column]))
        except Refusal as cause:
            raise Refusal("column '{column}': {cause}", column=column, cause=cause) from None
    return kind(*amounts)
