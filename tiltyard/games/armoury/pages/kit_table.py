"""The kit as a table that can be sorted and filtered. The kit itself keeps its order."""

from decimal import Decimal
from typing import NamedTuple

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
        self.newest = 0  # the number of the item that has just been added
        self._column, self._descending = COLUMNS[0], False
        self._made: tuple[object, Table] = (None, Table((), ""))

    def sort_by(self, column: str) -> None:
        self._column, self._descending = column, column == self._column and not self._descending

    def of(self, knight: Knight) -> Table:
        """It is kept until something changes, because a kit may hold thousands of items."""
        terms = (len(knight.kit), self._column, self._descending, self.wanted, current())
        if self._made[0] != terms:
            kept = set(map(id, knight.within(*self.wanted) if self.wanted else knight.kit))
            items = [row for row in enumerate(knight.kit, 1) if id(row[1]) in kept]
            items.sort(key=self._rank, reverse=self._descending)
            arrow = {self._column: "▲▼"[self._descending]}
            rows = [[text.column_name(one) + arrow.get(one, "") for one in COLUMNS]]
            for number, item in items:
                cells = (
                    "–" if one is None else text.figure(one)
                    for one in map(item.parameter, PARAMETERS)
                )
                rows.append([str(number), kind_name(type(item)), *cells])
            marked = next((at for at, row in enumerate(items) if row[0] == self.newest), None)
            self._made = (terms, Table(rows, "><>>>>", marked, list("123456")))
        return self._made[1]

    def _rank(self, row: tuple[int, Item]) -> Decimal | int | str:
        number, item = row
        if self._column == "kind":
            return kind_name(type(item))
        return number if self._column == "number" else item.parameter(self._column) or ZERO
