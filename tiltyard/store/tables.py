"""The one reader of users' tables, such as kits and rosters, from CSV or from a workbook."""

import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.csv_text import DELIMITERS, Row, csv_rows, likeliest_delimiter
from tiltyard.store.files import read_text


class Table(NamedTuple):
    rows: list[Row]  # Empty rows are left out.
    sheet: str = ""  # A table in a workbook has its sheet's name.
    is_hidden: bool = False
    delimiter: str = ""  # Only a CSV file with headings has one.


def is_workbook(path: str) -> bool:
    return path.lower().endswith((".xlsx", ".xlsm"))


def is_spreadsheet(path: str) -> bool:
    return path.lower().endswith((".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".fods", ".numbers"))


def read_tables(path: str, max_text_bytes: int, is_headings: Callable[[Row], bool]) -> list[Table]:
    """Reads a workbook's sheets, or a CSV file's one table."""
    if is_workbook(path):
        from tiltyard.store.workbooks import read_sheets

        return [Table(*sheet) for sheet in read_sheets(path)]
    if is_spreadsheet(path):
        ending = os.path.splitext(path)[1].lower()
        raise Refusal("{ending} files cannot be read; save it as .xlsx or .csv", ending=ending)
    return [csv_table(read_text(path, max_text_bytes), is_headings)]


def csv_table(text: str, is_headings: Callable[[Row], bool]) -> Table:
    """Splits the text by the first delimiter that gives a row of headings."""
    for delimiter in DELIMITERS:
        if any(map(is_headings, rows := csv_rows(text, delimiter))):
            return Table(rows, delimiter=delimiter)
    return Table(csv_rows(text, likeliest_delimiter(text)))


def find_table(tables: Iterable[Table], is_headings: Callable[[Row], bool]) -> Table | None:
    """Returns the one visible table that has a row of headings, if there is one."""
    found = [one for one in tables if not one.is_hidden and any(map(is_headings, one.rows))]
    if len(found) > 1:
        raise Refusal(
            "several sheets have these headings ({names}); join them, or hide all but one",
            names=", ".join(table.sheet for table in found),
        )
    return found[0] if found else None
