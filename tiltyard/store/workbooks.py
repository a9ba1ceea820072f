"""Reading the cells of an .xlsx workbook as text, within limits on its size."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from tiltyard.core.errors import Refusal
from tiltyard.store.csv_text import Row
from tiltyard.store.files import KIB

MAX_MIB = 4  # A workbook may have this size, both packed and unpacked.
# An empty row counts as one cell. This leaves room for a format that reaches a sheet's last row.
MAX_CELLS = 1_500_000


def read_sheets(path: str) -> list[tuple[list[Row], str, bool]]:
    """Returns each sheet's rows that are not empty, its name, and whether it is hidden.

    A date is given as 2002-04-02, and a formula as its saved value, or as #N/A if it has none.
    """
    with open(path, "rb") as file:
        data = file.read(MAX_MIB * KIB * KIB + 1)
    try:
        _check_size(data)
        # The library warns of each feature that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(data))
    except Refusal:
        raise
    except Exception as error:  # The library has no one kind of error for a damaged file.
        raise Refusal(
            "this is not an .xlsx workbook, or it is damaged or has a password"
        ) from error


def _check_size(data: bytes) -> None:
    limit = MAX_MIB * KIB * KIB
    if len(data) > limit:
        raise _too_large()
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise _too_large()
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)
            # No spreadsheet defines XML entities, and they could unfold to any size.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise _too_large()


def _sheets(data: bytes) -> Iterator[tuple[list[Row], str, bool]]:
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    count = 0
    for sheet, source in zip(values.worksheets, formulas.worksheets, strict=True):
        rows = []
        for line, (cells, typed) in enumerate(zip(_cells(sheet), _cells(source), strict=True), 1):
            if (count := count + (len(cells) or 1)) > MAX_CELLS:
                raise _too_large()
            if cells and any(texts := list(map(_text, cells, typed))):
                rows.append(Row(line, texts))
        width = max((len(row.cells) for row in rows), default=0)
        if width * len(rows) > MAX_CELLS:
            raise _too_large()
        for row in rows:
            row.cells.extend([""] * (width - len(row.cells)))
        yield rows, sheet.title, sheet.sheet_state != "visible"


def _cells(sheet: Any) -> Any:
    sheet.reset_dimensions()  # Some programs state too small a size, which would cut rows off.
    return sheet.iter_rows()


def _text(cell: Any, typed: Any) -> str:
    value = cell.value
    if value is None:
        return "#N/A" if typed.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return unescape(str(value)).strip()


def _too_large() -> Refusal:
    return Refusal(
        "the workbook is past the limit of {size} MiB unpacked or {cells} cells, counting empty "
        "ones; copy the table to a new workbook",
        size=MAX_MIB,
        cells=MAX_CELLS,
    )
