"""The kit as a table that can be sorted and filtered. The kit itself keeps its order."""

from decimal import Decimal
from typing import NamedTuple

from tiltyard.games.armoury import view
from tiltyard.games.armoury.rules.items import PARAMETERS, ZERO, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.armoury.text import screen as text
from tiltyard.games.armoury.text.menus import kind_name
from tiltyard.i18n.language import current
from tiltyard.i18n.lines import Table

COLUMNS = ("number", "kind", *PARAMETERS)


class Range(NamedTuple):
    parameter: str
    low: Decimal
    high: Decimal


class KitTable:
    def __init__(self) -> None:
        self.wanted: Range | None = None
        self.newest = 0  # The item of this number has just been added or changed.
        self._column, self._descending = COLUMNS[0], False
        self._terms: tuple[object, object] = (None, None)  # `_made` was made for these.
        self._made: tuple[list[view.Item], Table]

    def sort_by(self, column: str) -> None:
        self._column, self._descending = column, column == self._column and not self._descending

    def of(self, knight: Knight) -> tuple[list[view.Item], Table]:
        """The items and their table. A kit may hold thousands, so the last answer is kept."""
        terms = (self._column, self._descending, self.wanted, self.newest, current())
        if self._terms[0] is not knight or self._terms[1] != terms:
            self._terms, self._made = (knight, terms), self._make(knight)
        return self._made

    def _make(self, knight: Knight) -> tuple[list[view.Item], Table]:
        kept = set(map(id, knight.within(*self.wanted) if self.wanted else knight.kit))
        numbered = (row for row in enumerate(knight.kit, 1) if id(row[1]) in kept)
        arrow = {self._column: "▲▼"[self._descending]}
        items, rows = [], [[text.label(one) + arrow.get(one, "") for one in COLUMNS]]
        for number, item in sorted(numbered, key=self._rank, reverse=self._descending):
            amounts = map(item.parameter, PARAMETERS)
            cells = ("–" if one is None else text.figure(one) for one in amounts)
            rows.append([str(number), kind_name(type(item)), *cells])
            figures = map(text.figure, (item.weight, item.cost, item.power))
            items.append(view.Item(number, item.kind, *figures))
        marked = next((at for at, one in enumerate(items) if one.number == self.newest), None)
        return items, Table(rows, "><>>>>", marked, list("123456"))

    def _rank(self, row: tuple[int, Item]) -> Decimal | int | str:
        number, item = row
        if self._column == "kind":
            return kind_name(type(item))
        return number if self._column == "number" else item.parameter(self._column) or ZERO
