"""Reading and writing CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.files import at_line

DELIMITERS = ",;\t|"
# English and Russian spreadsheets show these in a cell whose formula has failed.
FORMULA_ERROR = re.compile(
    r"#(N/A|Н/Д|(NAME|ИМЯ)\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR"
    r"|ССЫЛКА|ССЫЛ|ЗНАЧ|ДЕЛ/0|ЧИСЛО|ПУСТО|ПЕРЕНОС|ВЫЧИСЛ|ОШИБКА)!)"
)
_FIGURE = re.compile(r" *[0-9][0-9 .,/-]*")


class Row(NamedTuple):
    line: int  # The row begins on this line.
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith("#") and not FORMULA_ERROR.fullmatch(self.cells[0])


def csv_rows(text: str, delimiter: str) -> list[Row]:
    """Returns the rows that are not empty. A quote that is left open is refused.

    Callers try each delimiter in turn, and sound quotes can look open under a wrong one. So a
    delimiter that is not the text's likeliest gets no rows instead of the error.
    """
    try:
        return [row for row in _rows(text, delimiter) if any(row.cells)]
    except Refusal:
        if delimiter == likeliest_delimiter(text):
            raise
        return []


def likeliest_delimiter(text: str) -> str:
    """Returns the delimiter that cuts the most lines into three cells or more."""
    lines = text.split("\n")
    return max(
        DELIMITERS, key=lambda one: (sum(line.count(one) > 1 for line in lines), text.count(one))
    )


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = [*io.StringIO(text), "\n"]  # A quote that is open in the last row runs into this line.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            own = lines[start : reader.line_num]
            if len(own) > 1 and (_ends_badly(own, delimiter) or _holds_rows(cells, delimiter)):
                raise at_line(
                    start + 1, Refusal('a quote (") is not closed, and hides what follows')
                )
            yield Row(start + 1, [cell.strip() for cell in cells])
            start = reader.line_num
    except csv.Error as error:
        raise at_line(start + 1, Refusal("this is not valid CSV")) from error


def _ends_badly(lines: list[str], delimiter: str) -> bool:
    """Whether a quoted cell never ends, or ends at a quote that was meant to open another."""
    tidy = (re.sub(f'" +(?=[{delimiter}]|$)', '"', line) for line in lines)
    try:
        list(csv.reader(tidy, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _holds_rows(cells: list[str], delimiter: str) -> bool:
    """Whether a cell of several lines is no note, but rows that lie between two stray quotes.

    Without their quotes such lines hold words, are as wide as a row, and either have figures in
    the same column or have empty cells.
    """
    notes = [cell for cell in cells if "\n" in cell and delimiter in cell]
    lines = delimiter.join(cells).split("\n")
    worded = [line.split(delimiter) for line in lines if any(map(str.isalpha, line))]
    wide = [line for line in worded if len(line) >= max(3, len(cells) - 1)]
    if not notes or len(wide) < 2:
        return False
    figures = [at for line in wide for at, cell in enumerate(line) if _FIGURE.fullmatch(cell)]
    return len(set(figures)) < len(figures) or any(2 * delimiter in note for note in notes)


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
