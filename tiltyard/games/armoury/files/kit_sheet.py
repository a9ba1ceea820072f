"""The table in a kit file: its rows, where its headings are, and which column is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE
from tiltyard.store.csv_text import Row, word
from tiltyard.store.tables import Table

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


class Sheet(NamedTuple):
    delimiter: str
    titles: list[Row]
    headings: Row
    rows: list[Row]

    def is_repeated_in(self, row: Row) -> bool:
        """Whether the row is the headings again, perhaps without a column that was added."""
        return list(map(word, row.cells)) == list(map(word, self.headings.cells[: len(row.cells)]))

    def columns(self) -> list[str]:
        """Returns each heading's meaning, or an empty string for a column of the user's own."""
        words = list(map(word, self.headings.cells))
        if {"kind", "type", "вид", "тип"} & set(words):  # "item" then holds the item's name.
            words = ["" if one in ("item", "предмет") else one for one in words]
        columns: list[str] = []
        for heading in words:
            if heading in HEADINGS and HEADINGS[heading] in columns:
                raise Refusal("'{key}' is given twice", key=heading)
            columns.append(HEADINGS.get(heading, ""))
        return columns


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-9][0-9.,]*", cell))


def is_headings(row: Row) -> bool:
    return (row.cells[0] == "#" or not row.is_comment) and (
        sum(word(cell) in HEADINGS for cell in row.cells) >= 2
    )


def find_sheet(tables: Sequence[Table]) -> Sheet:
    """The one visible table that has a kit's headings."""
    found = [one for one in tables if not one.is_hidden and any(map(is_headings, one.rows))]
    if len(found) > 1:
        raise Refusal(
            "several sheets hold a kit ({names}); join them, or hide all but one",
            names=", ".join(table.sheet for table in found),
        )
    for table in found:
        rows = table.rows
        # "#" heads the row numbers only if no other headings are found.
        at = rows.index(min(filter(is_headings, rows), key=lambda row: row.is_comment))
        # An item above the headings would be lost as a title.
        if not any(_is_item(row.cells) for row in rows[:at] if not row.is_comment):
            return Sheet(table.delimiter, rows[:at], rows[at], rows[at + 1 :])
    raise Refusal("no row of headings stands above the items: kind,weight,cost,damage,protection")


def _is_item(cells: Sequence[str]) -> bool:
    kinds = [word(cell) in KINDS for cell in cells if cell]
    return len(cells) > 2 and (kinds[0] or (any(kinds) and sum(map(is_number, cells)) > 2))
