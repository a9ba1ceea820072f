"""The table in a kit file: its rows, where its headings are, and which column is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE
from tiltyard.store.csv_text import Row, word
from tiltyard.store.files import at_line
from tiltyard.store.tables import Table, find_table

COLUMNS = {
    "kind": ("type", "item", "вид", "тип", "предмет"),
    "weight": ("вес", "масса"),
    "cost": ("price", "цена", "стоимость"),
    "damage": ("урон",),
    "protection": ("защита",),
    "version": ("версия",),
}
HEADINGS = {word: column for column, words in COLUMNS.items() for word in (column, *words)}
RUSSIAN_KINDS = dict(
    zip(FULL_CATALOGUE, ("меч", "шлем", "копьё", "лук", "кольчуга", "щит"), strict=True)
)
KINDS = {kind.kind: kind for kind in FULL_CATALOGUE}
KINDS |= {word(name): kind for kind, name in RUSSIAN_KINDS.items()}
NUMBER = re.compile(r"[0-9][0-9.,]*")


class Sheet(NamedTuple):
    delimiter: str
    titles: list[Row]
    headings: Row
    rows: list[Row]
    columns: list[str]  # Each heading has its meaning here, which is empty for a user's own column.

    def is_repeated_in(self, row: Row) -> bool:
        """Whether the row is the headings again, perhaps without a column that was added."""
        return list(map(word, row.cells)) == list(map(word, self.headings.cells[: len(row.cells)]))


def is_headings(row: Row) -> bool:
    return (row.cells[0] == "#" or not row.is_comment) and (
        sum(word(cell) in HEADINGS for cell in row.cells) >= 2
    )


def find_sheet(tables: Sequence[Table]) -> Sheet:
    if table := find_table(tables, is_headings):
        rows = table.rows
        # A row that starts with "#" is taken for the headings only if no other row can be.
        headings = min(filter(is_headings, rows), key=lambda row: row.is_comment)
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
        if HEADINGS.get(heading) in columns:
            raise at_line(headings.line, Refusal("'{key}' is given twice", key=heading))
        columns.append(HEADINGS.get(heading, ""))
    return columns


def _is_item(cells: Sequence[str]) -> bool:
    kinds = [word(cell) in KINDS for cell in cells if cell]
    numbers = list(filter(NUMBER.fullmatch, cells))
    return len(cells) > 2 and (kinds[0] or (any(kinds) and len(numbers) > 2))
