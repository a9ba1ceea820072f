"""A screen's table, in a DataTable."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from tiltyard.frontends.tui.canvas import Asked, ScreenViewer
from tiltyard.i18n.lines import Table, printable
from tiltyard.session.screen import Choose, Point, Screen

_BATCH = 200  # DataTable takes seconds over thousands of rows, so they are added between keys.


class TableView(ScreenViewer, DataTable[Text]):
    """A table whose marked row also gets a sign. Cells are `Text`, so markup is not parsed."""

    DEFAULT_CSS = """
    TableView, TableView:focus {
        background: transparent; background-tint: transparent; scrollbar-size: 1 1;
    }
    TableView > .datatable--header, TableView:focus > .datatable--header {
        background: transparent; background-tint: transparent; color: $text-primary;
    }
    TableView > .datatable--cursor { color: $background; background: $primary; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("home", "scroll_top"),
        Binding("end", "scroll_bottom"),
    ]

    def __init__(self, sign: str, has_cursor: bool) -> None:
        super().__init__(cursor_type="row" if has_cursor else "none", cell_padding=0)
        self._sign, self._shown = sign, Table((), "")
        self._unadded: Iterator[list[Text]] = iter(())

    def show(self, screen: Screen) -> None:
        if not (table := screen.table) or table == self._shown:
            return
        before, self._shown = self._shown, table
        if table.rows != before.rows:
            self._fill(table)
            self._add_rows()
            return
        if before.marked is not None and before.marked < self.row_count:
            self.update_cell_at(Coordinate(before.marked, 0), Text())
        self._mark(range(self.row_count))

    def on_click(self, event: events.Click) -> None:
        """A click points at a row, and a click on that row opens it."""
        if self.cursor_type == "row" and (row := event.style.meta.get("row", -1)) >= 0:
            request = Choose("enter") if row == self._shown.marked else Point(row)
            self.post_message(Asked(request, event))

    def _fill(self, table: Table) -> None:
        rows = [list(map(printable, row)) for row in table.rows]
        sizes = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
        self._unadded = (
            [
                Text(f" {cell:{side}{size}}")
                for cell, side, size in zip(row, table.align, sizes, strict=True)
            ]
            for row in rows
        )
        self.clear(columns=True).add_column("", width=1)
        for heading in (headings := next(self._unadded)):
            self.add_column(heading, width=len(heading) + (heading is not headings[-1]))

    def _add_rows(self) -> None:
        first = self.row_count
        if self.add_rows([Text(), *cells] for cells in islice(self._unadded, _BATCH)):
            self._mark(range(first, self.row_count))
            self.set_timer(0.05, self._add_rows)

    def _mark(self, among: range) -> None:
        if (marked := self._shown.marked) is not None and marked in among:
            self.update_cell_at(Coordinate(marked, 0), Text(self._sign))
            self.move_cursor(row=marked)
