"""The words of a paragraph, with their emphasis, numbers and cross-references."""

import re

from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph

from tiltyard.classroom.report.word.markup import Element, add_field, bookmark_name, bookmarked
from tiltyard.classroom.report.word.styles import MONO

_EFFECTS = {
    "bold": {"b", "bright", "keyword"},
    "italic": {"i", "em", "comment"},
    "underline": {"landed"},
    "subscript": {"sub"},
}
_COLOURS = {"red": "B3261E", "green": "1B6B30", "cyan": "0B5A94", "magenta": "86308F"}
Marks = frozenset[str]
"""The tags and classes around a piece of text."""


def add_words(paragraph: Paragraph, node: Element) -> None:
    """Adds the node's content to the paragraph, collapsing spaces as a browser does."""
    _add(paragraph, node, frozenset(node.classes) | {node.tag})
    if node.tag != "pre" and paragraph.runs and (last := paragraph.runs[-1]).text.endswith(" "):
        last.text = last.text.rstrip(" ")


def add_line(paragraph: Paragraph, line: Element) -> None:
    """Adds a line of a listing, with all its spaces."""
    _add(paragraph, line, frozenset({"pre", "line"}))


def _add(paragraph: Paragraph, node: Element, marks: Marks) -> None:
    _add_run(paragraph, node.text, marks)
    for child in node:
        if child.tag == "a":
            add_field(paragraph, f"REF {bookmark_name(child.get('href')[1:])} \\h", child.text)
        elif child.tag == "br":
            paragraph.add_run().add_break()
        elif "number" in child.classes:
            _add_number(paragraph, child)
        elif "page-count" in child.classes:
            add_field(paragraph, "NUMPAGES")
        else:
            _add(paragraph, child, marks | {child.tag, *child.classes})
        _add_run(paragraph, child.tail, marks)


def _add_number(paragraph: Paragraph, number: Element) -> None:
    """Adds a caption's number as a field that Word updates. The appendix is counted apart."""
    letter, point, count = number.text.rpartition(".")
    with bookmarked(paragraph, number.xpath("ancestor::*[@id][1]/@id")[0]):
        _add_run(paragraph, letter + point, frozenset())
        add_field(paragraph, f"SEQ {number.get('data-series')}{letter} \\* ARABIC", count)


def _add_run(paragraph: Paragraph, text: str | None, marks: Marks) -> None:
    if text and "pre" not in marks:
        text = re.sub(r"[ \n]+", " ", text)
        text = text.lstrip(" ") if paragraph.text[-1:] in " \n" else text
    if not (text := (text or "").rstrip("\n" * ("line" in marks))):
        return
    font = paragraph.add_run(text).font
    for effect, causes in _EFFECTS.items():
        if marks & causes:
            setattr(font, effect, True)
    if "small" in marks:
        font.size = Pt(10)
    if "code" in marks and paragraph.style and paragraph.style.font.size:
        font.name, font.size = MONO, Pt(round(0.88 * paragraph.style.font.size.pt))
    for colour in marks & set(_COLOURS):
        font.color.rgb = RGBColor.from_string(_COLOURS[colour])
