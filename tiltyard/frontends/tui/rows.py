"""Painted text as rows of the screen: wrapped, centred, and set side by side."""

import textwrap
from collections.abc import Iterable

from textual.content import Content

from tiltyard.frontends.tui.paint import painted
from tiltyard.i18n.layout import laid_out
from tiltyard.i18n.lines import Blocks, Chart, Line, Row, Table

Rows = list[Content]


def stacked(rows: Iterable[Line | Row | Content]) -> Content:
    return Content("\n").join(row if isinstance(row, Content) else painted(row) for row in rows)


def wrapped(blocks: Iterable[Line | Row | Table | Chart | Content], width: int) -> Rows:
    """Wraps text into rows, so that they can be counted, cut or centred."""
    rows: Rows = []
    for block in blocks:
        parts = [block] if isinstance(block, Content) else map(painted, laid_out([block], width))
        for one in parts:
            if "\u00a0" in one.plain:  # Textual would break a row at a no-break space.
                rows += wrapped_as(one, one.plain, width)
            else:
                rows += one.wrap(max(width, 1)) if one else [one]
    return rows


def wrapped_as(content: Content, glued: str, width: int) -> Rows:
    """Wraps content where `glued` wraps, which is its text with some spaces made no-break."""
    rows, start = [], 0
    for row in textwrap.wrap(glued, max(width, 1), break_on_hyphens=False):
        start = glued.index(row, start) + len(row)
        rows.append(content[start - len(row) : start])
    return rows


def latest(lines: Blocks, width: int, height: int) -> Rows:
    """Returns the last lines that fit whole. Lines share a row if one would be lost otherwise."""
    contents = list(map(painted, laid_out(lines, width)))
    for first in range(max(len(contents) - 2 * height, 0), len(contents)):
        kept = contents[first:]
        is_current = not any(getattr(line, "tone", "") == "faint" for line in lines[first:])
        tighter = [packed(kept, " ", width), [Content(" ").join(kept)]] if is_current else []
        for rows in (kept, *tighter):
            if len(rows := wrapped(rows, width)) <= height:
                return rows
    return wrapped(contents[-1:], width)[:height]


def packed(parts: Iterable[Content], gap: str, width: int) -> Rows:
    """Sets parts side by side, in as few rows as they need. No row breaks inside a part."""
    rows: Rows = []
    for part in parts:
        if rows and rows[-1].cell_length + len(gap) + part.cell_length <= width:
            rows[-1] += Content(gap) + part
        else:
            rows.append(part)
    return rows


def centred(row: Content, width: int) -> Content:
    return row.pad_left(max((width - row.cell_length) // 2, 0))


def middled(rows: Iterable[Content], width: int) -> Content:
    return stacked(centred(row.rstrip(), width) for row in rows)


def fitted_to(text: Content, width: int) -> Content:
    """Pads or cuts the text to exactly this width."""
    return text.truncate(max(width, 1), ellipsis=True, pad=True)


def column(rows: Rows, width: int, height: int = 0) -> Rows:
    """Fits rows to a width. Given a height, it also centres them in that many rows."""
    if height:
        rows = [*[Content()] * ((height - len(rows)) // 2), *rows, *[Content()] * height][:height]
    return [fitted_to(row, width) for row in rows]


def beside(columns: Iterable[Rows], gap: str = "") -> Rows:
    return [Content(gap).join(cells) for cells in zip(*columns, strict=True)]
