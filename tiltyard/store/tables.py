"""Reading a user's table, from CSV or from a workbook, as rows of text."""

import os
from collections.abc import Callable
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.csv_text import DELIMITERS, Row, csv_rows, likeliest_delimiter
from tiltyard.store.files import read_text


class Table(NamedTuple):
    rows: list[Row]  # without the empty ones
    sheet: str = ""  # its name, if it is in a workbook
    is_hidden: bool = False
    delimiter: str = ""  # if it is CSV, and has headings


def is_workbook(path: str) -> bool:
    return path.lower().endswith((".xlsx", ".xlsm"))


def is_spreadsheet(path: str) -> bool:
    return is_workbook(path) or path.lower().endswith(
        (".xls", ".xlsb", ".ods", ".fods", ".numbers")
    )


def read_tables(path: str, max_text_bytes: int, is_headings: Callable[[Row], bool]) -> list[Table]:
    """A workbook's sheets, or a CSV file's one table."""
    if is_workbook(path):
        from tiltyard.store.workbooks import read_sheets

        return [Table(*sheet) for sheet in read_sheets(path)]
    if is_spreadsheet(path):
        ending = os.path.splitext(path)[1].lower()
        raise Refusal("{ending} files cannot be read; save it as .xlsx or .csv", ending=ending)
    return [csv_table(read_text(path, max_text_bytes), is_headings)]


def csv_table(text: str, is_headings: Callable[[Row], bool]) -> Table:
    """The text, cut by the delimiter that shows headings."""
    for delimiter in DELIMITERS:
        if any(map(is_headings, rows := csv_rows(text, delimiter))):
            return Table(rows, delimiter=delimiter)
    return Table(csv_rows(text, likeliest_delimiter(text)))
