"""The page's tables as Word's own."""

from collections.abc import Iterator
from itertools import count, product
from typing import NamedTuple

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm

from tiltyard.classroom.report.word.markup import Element, element
from tiltyard.classroom.report.word.styles import LOOKS, TEXT_WIDTH, set_style
from tiltyard.classroom.report.word.text import add_words

_PADDING = 5.5  # So many millimetres hold a cell's two margins, and room for wide letters.
# A letter takes so many millimetres for each point of its size.
_LETTER, _MONO_LETTER = 0.18, 0.195


class Cell(NamedTuple):
    rows: range
    columns: range
    node: Element


def add_table(document: Document, node: Element) -> None:
    """Adds the table, and keeps it on one page."""
    cells = list(_cells(node))
    height, width = cells[-1].rows.stop, max(cell.columns.stop for cell in cells)
    style = "Table Text Small" if "dense" in node.classes else "Table Text"
    table = document.add_table(height, width, "Table Grid")
    table.autofit = False
    for column, size in zip(table.columns, _widths(cells, width, LOOKS[style].size), strict=True):
        column.width = Mm(size)
        for box in column.cells:
            box.width, box.vertical_alignment = Mm(size), WD_CELL_VERTICAL_ALIGNMENT.CENTER
            set_style(box.paragraphs[0], style)
    headings = len(node.xpath("thead/tr"))
    for number, row in enumerate(table.rows):
        properties = row._tr.get_or_add_trPr()
        properties.append(element("w:cantSplit"))
        properties.extend([element("w:tblHeader")] * (number < headings))
        for box in row.cells:
            box.paragraphs[0].paragraph_format.keep_with_next = number < height - 1
    for rows, columns, words in cells:
        box = table.cell(rows[0], columns[0]).merge(table.cell(rows[-1], columns[-1]))
        add_words(box.paragraphs[0], words)
        if words.tag == "td" and ("words" in node.classes or words.xpath("ancestor::tfoot")):
            box.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.LEFT


def _cells(table: Element) -> Iterator[Cell]:
    taken: set[tuple[int, int]] = set()
    for top, row in enumerate(table.iter("tr")):
        for node in row:
            left = next(column for column in count() if (top, column) not in taken)
            down, across = (int(node.get(span, 1)) for span in ("rowspan", "colspan"))
            cell = Cell(range(top, top + down), range(left, left + across), node)
            taken.update(product(cell.rows, cell.columns))
            yield cell


def _widths(cells: list[Cell], columns: int, size: float) -> list[float]:
    """A column gets room for its longest word, then for its longest cell, then an equal share."""
    least, most = [0.0] * columns, [0.0] * columns
    for _rows, (column, *others), node in cells:
        if not others:
            text = node.text_content().strip()
            letter = size * (_MONO_LETTER if node.xpath("code") else _LETTER)
            word = _PADDING + letter * min(max(map(len, text.split(" "))), 30)
            whole = _PADDING + letter * len(text) if node.tag == "td" else 0
            least[column], most[column] = max(least[column], word), max(most[column], word, whole)
    if sum(most) <= TEXT_WIDTH:
        return [one + (TEXT_WIDTH - sum(most)) / columns for one in most]
    if sum(least) >= TEXT_WIDTH:
        return [one * TEXT_WIDTH / sum(least) for one in least]
    share = (TEXT_WIDTH - sum(least)) / (sum(most) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, most, strict=True)]
