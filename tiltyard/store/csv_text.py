"""Reading and writing CSV."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.files import at_line

DELIMITERS = ",;\t|"


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith("#")


def csv_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise at_line(reader.line_num, Refusal("this is not valid CSV")) from error
    return [row for row in rows if any(row.cells)]


def word(cell: str) -> str:
    """Returns the cell in lower case, without a unit as in `Weight (kg)` or `Вес, кг`."""
    return re.split("[,(]", cell)[0].strip().lower().replace("ё", "е")


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue()


def _escape_formula(cell: object) -> object:
    """Escapes text that a spreadsheet would run as a formula. Numbers and dashes are left alone."""
    if not isinstance(cell, str) or re.fullmatch(r"[-+]*[\d\s.,]*", cell):
        return cell
    return f"'{cell}" if cell.startswith(tuple("=+-@\t\r")) else cell
