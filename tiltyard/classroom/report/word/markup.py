"""The parts of Word's XML that python-docx has no functions for: fields, bookmarks and links."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zlib import crc32

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph

Element = Any
"""An element of lxml, which has no types."""


def element(tag: str, *children: Element, **attributes: object) -> Element:
    """Makes an element, such as "w:r". The names of its attributes get the tag's prefix."""
    prefix = tag.partition(":")[0]
    made = OxmlElement(tag, {qn(f"{prefix}:{name}"): str(one) for name, one in attributes.items()})
    made.extend(children)
    return made


def field_start(code: str) -> list[Element]:
    instruction = element("w:instrText")
    instruction.text = f" {code} "
    instruction.set(qn("xml:space"), "preserve")
    begin, separate = (element("w:fldChar", fldCharType=one) for one in ("begin", "separate"))
    return [element("w:r", one) for one in (begin, instruction, separate)]


def field_end() -> Element:
    return element("w:r", element("w:fldChar", fldCharType="end"))


def add_field(paragraph: Paragraph, code: str, text: str = "") -> None:
    """Adds a field, which shows `text` until Word or LibreOffice computes it."""
    paragraph._p.extend(field_start(code))
    paragraph.add_run(text)
    paragraph._p.append(field_end())


def bookmark_name(anchor: str) -> str:
    """The name starts with _Ref, because Word hides such bookmarks from the user."""
    return f"_Ref{_number(anchor)}"


@contextmanager
def bookmarked(paragraph: Paragraph, anchor: str) -> Iterator[None]:
    """Puts a bookmark around all that the block adds to the paragraph."""
    paragraph._p.append(element("w:bookmarkStart", id=_number(anchor), name=bookmark_name(anchor)))
    yield
    paragraph._p.append(element("w:bookmarkEnd", id=_number(anchor)))


def _number(anchor: str) -> int:
    return crc32(anchor.encode()) % 10**9
