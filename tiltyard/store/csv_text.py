"""Writing CSV."""

import csv
import io
import re
from collections.abc import Iterable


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
