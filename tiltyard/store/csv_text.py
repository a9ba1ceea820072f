"""Writing CSV."""

import csv
import io
import re
from collections.abc import Iterable


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula. A number or a dash is no formula."""
    if not isinstance(cell, str) or re.fullmatch(r"[-+]*[\d\s.,]*", cell):
        return cell
    return f"'{cell}" if cell.startswith(tuple("=+-@\t\r")) else cell
