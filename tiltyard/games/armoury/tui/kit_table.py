"""The kit as a table that can be sorted, filtered and scrolled. The kit keeps its own order."""

from decimal import Decimal
from typing import NamedTuple

from textual.content import Content

from tiltyard.frontends.tui.paint import FAINT, pressing, stacked, styled, wrapped
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE, PARAMETERS, ZERO, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.armoury.text import menus as text
from tiltyard.games.armoury.text import screen as words
from tiltyard.i18n.language import current

COLUMNS = ("number", "kind", *PARAMETERS)
Numbered = tuple[int, Item]


class Range(NamedTuple):
    parameter: str
    low: Decimal
    high: Decimal


class KitTable:
    def __init__(self, knight: Knight) -> None:
        self.wanted: Range | None = None
        self._knight = knight
        self._column = COLUMNS[0]
        self._descending = False
        self._top = 0
        self._room = 1  # how many rows were last drawn
        self._newest = 0
        self._must_show_newest = False
        self._arranged: tuple[object, list[Numbered]] = (None, [])

    @property
    def rows(self) -> list[Numbered]:
        """Kept until the view changes, as a kit may hold thousands of items."""
        view = (len(self._knight.kit), self._column, self._descending, self.wanted, current())
        if self._arranged[0] != view:
            found = self._knight.within(*self.wanted) if self.wanted else self._knight.kit
            kept = set(map(id, found))
            rows = [row for row in enumerate(self._knight.kit, 1) if id(row[1]) in kept]
            self._arranged = (view, sorted(rows, key=self._rank, reverse=self._descending))
        return self._arranged[1]

    def sort_by(self, column: str) -> None:
        self._descending = column == self._column and not self._descending
        self._column, self._top = column, 0

    def sort_by_next(self) -> None:
        self.sort_by(COLUMNS[(COLUMNS.index(self._column) + 1) % len(COLUMNS)])

    def scroll(self, rows: int = 0, pages: int = 0) -> None:
        self._top = max(min(self._top + rows + pages * self._room, len(self.rows) - self._room), 0)

    def welcome_newest(self, knight: Knight) -> None:
        """Mark his last item and bring it into view, even if the filter must go for that."""
        self._knight, self._newest, self._must_show_newest = knight, len(knight.kit), True
        if all(number != self._newest for number, _item in self.rows):
            self.wanted = None

    def draw(self, width: int, height: int) -> Content:
        self._room = max(height - 2, 1)
        if self._must_show_newest:
            self._must_show_newest = False
            self._top = [number for number, _item in self.rows].index(self._newest) - self._room + 1
        self.scroll()
        widths = self._widths(width - 1)
        shown = self.rows[self._top : self._top + self._room]
        body = [self._row(row, y, widths) + self._scrollbar(y) for y, row in enumerate(shown)]
        empty = [text.nothing_found()] if self._knight.kit else text.listing(())
        rule = styled("─" * width, "$primary 50%")
        return stacked([self._headings(widths), rule, *(body or wrapped(empty, width))])

    def _rank(self, row: Numbered) -> Decimal | int | str:
        number, item = row
        if self._column == "kind":
            return text.kind_name(type(item))
        return number if self._column == "number" else item.parameter(self._column) or ZERO

    def _widths(self, width: int) -> list[int]:
        """Each column has room for its heading and an arrow; all but the first share the rest."""
        longest_kind = max(len(text.kind_name(kind)) for kind in FULL_CATALOGUE)
        widths = [len(str(len(self._knight.kit))) + 2, longest_kind + 1]
        widths += [max(len(words.column_name(column)) + 1, 7) for column in PARAMETERS]
        spare = max(width - sum(widths), 0)
        shares = [0, *((spare + n) // 5 for n in range(5))]
        return [one + share for one, share in zip(widths, shares, strict=True)]

    def _headings(self, widths: list[int]) -> Content:
        cells = []
        for column, width in zip(COLUMNS, widths, strict=True):
            is_sorted = column == self._column
            name = words.column_name(column) + ("▲▼"[self._descending] if is_sorted else "")
            style = "bold $text-primary" if is_sorted else "bold"
            cells.append(pressing(f"sort {column}", styled(_aligned(name, column, width), style)))
        return Content("").join(cells)

    def _row(self, row: Numbered, y: int, widths: list[int]) -> Content:
        number, item = row
        is_new = number == self._newest
        cells = [f"{'+' * is_new}{number}", text.kind_name(type(item))]
        for parameter, width in zip(PARAMETERS, widths[2:], strict=True):
            value = item.parameter(parameter)
            cells.append("–" if value is None else words.figure(value, width - 1))
        line = styled("".join(map(_aligned, cells, COLUMNS, widths)), "on $surface" * (y % 2))
        return line.stylize("bold $text-success") if is_new else line.stylize(FAINT, 0, widths[0])

    def _scrollbar(self, y: int) -> Content:
        if (hidden := len(self.rows) - self._room) <= 0:
            return Content()
        thumb = round(self._top / hidden * (self._room - 1))
        if y == thumb:
            return styled("┃", "$primary")
        return pressing("pageup" if y < thumb else "pagedown", styled("┊", FAINT))


def _aligned(cell: str, column: str, width: int) -> str:
    return f" {cell}".ljust(width) if column == "kind" else cell.rjust(width)
