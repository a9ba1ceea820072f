"""The page, the styles and the numbered lists. Changing a style in Word changes all of its kind."""

from typing import Any, NamedTuple

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml.ns import qn
from docx.shared import Mm, Pt
from docx.text.paragraph import Paragraph

from tiltyard.classroom.report.word.markup import Element, add_field, element

TEXT_WIDTH = 165  # This is in millimetres.
INDENT = 12.5
SERIF, MONO = "Times New Roman", "Courier New"
_LEFT, _CENTRE = WD_ALIGN_PARAGRAPH.LEFT, WD_ALIGN_PARAGRAPH.CENTER


class Look(NamedTuple):
    size: float = 14
    spacing: float = 1.5
    align: WD_ALIGN_PARAGRAPH = _LEFT
    indent: float = 0  # The first line is indented by so many millimetres.
    margin: float = 0  # This is the left margin.
    before: float = 0  # The spacing is in points.
    after: float = 0
    is_bold: bool = False
    keep_with_next: bool = False
    font: str = SERIF


LOOKS = {
    "Normal": Look(align=WD_ALIGN_PARAGRAPH.JUSTIFY, indent=INDENT),
    "Heading 1": Look(indent=INDENT, after=12, is_bold=True, keep_with_next=True),
    "Heading 2": Look(indent=INDENT, before=12, after=6, is_bold=True, keep_with_next=True),
    "TOC Heading": Look(align=_CENTRE, after=12, is_bold=True, keep_with_next=True),
    "toc 1": Look(spacing=1.15, before=3),
    "toc 2": Look(spacing=1.15, margin=5),
    "Title": Look(18, align=_CENTRE, is_bold=True),
    "Title Page": Look(spacing=1.15, align=_CENTRE),
    "Signature": Look(spacing=1, margin=85, before=12),
    "Footer": Look(spacing=1, align=_CENTRE),
    "List Number": Look(align=WD_ALIGN_PARAGRAPH.JUSTIFY, indent=INDENT),
    "Formula": Look(before=10, after=10),
    "Figure": Look(spacing=1, align=_CENTRE, before=10, keep_with_next=True),
    "Caption": Look(spacing=1, align=_CENTRE, before=6, after=14),
    "Table Caption": Look(spacing=1, before=8, after=4, keep_with_next=True),
    "Table Text": Look(12, 1, _CENTRE, before=2, after=2),
    "Table Text Small": Look(10, 1, _CENTRE, before=2, after=2),
    "Screen": Look(9, 1, before=6, after=8, font=MONO),
    "Listing": Look(7.5, 1, font=MONO),
}


def blank_document(language: str) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin, page.right_margin = Mm(30), Mm(15)
    page.top_margin = page.bottom_margin = Mm(20)
    page.footer_distance, page.different_first_page_header_footer = Mm(10), True
    for name, look in LOOKS.items():
        _define(document, name, look)
    add_field(page.footer.paragraphs[0], "PAGE")

    styles, right = document.styles, (Mm(TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    styles.element.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), language)
    styles["Heading 1"].paragraph_format.page_break_before = True
    styles["TOC Heading"].paragraph_format.page_break_before = True
    for name in ("toc 1", "toc 2"):
        styles[name].paragraph_format.tab_stops.add_tab_stop(*right, WD_TAB_LEADER.DOTS)
    for stop in ((Mm(TEXT_WIDTH / 2), WD_TAB_ALIGNMENT.CENTER), right):
        styles["Formula"].paragraph_format.tab_stops.add_tab_stop(*stop)
    _frame(styles["Screen"].element.pPr)
    sections = new_list(document, "%1", "%1.%2")
    for level in (0, 1):
        heading = styles[f"Heading {level + 1}"].element.pPr
        heading.append(element("w:outlineLvl", val=level))
        join_list(heading, sections, level)
    for mode in document.settings.element.xpath("//*[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")  # Otherwise Word opens the file in compatibility mode.
    return document


def set_style(paragraph: Paragraph, name: str) -> None:
    """Sets the style by its id, since python-docx's search by name is very slow."""
    paragraph._p.style = name.replace(" ", "")


def new_list(document: Document, *patterns: str) -> int:
    """Returns the id of a list that counts from 1. In a level's pattern, %1 is the first level."""
    levels = [
        element(
            "w:lvl",
            element("w:start", val=1),
            element("w:numFmt", val="decimal"),
            element("w:suff", val="space"),
            element("w:lvlText", val=pattern),
            ilvl=level,
        )
        for level, pattern in enumerate(patterns)
    ]
    lists = document.part.numbering_part.element
    known = lists.xpath("w:abstractNum")
    known[-1].addnext(element("w:abstractNum", *levels, abstractNumId=100 + len(known)))
    return int(lists.add_num(100 + len(known)).numId)


def join_list(properties: Element, list_id: int, level: int = 0) -> None:
    """Numbers a paragraph or a style, given its properties. List 0 removes the number."""
    numbering = properties.get_or_add_numPr()
    numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, list_id


def _define(document: Document, name: str, look: Look) -> None:
    styles: Any = document.styles
    if name not in styles:
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name.startswith("toc"))
    style = styles[name]
    # python-docx's own styles are blue and in Calibri, so their formatting is removed.
    for inherited in style.element.xpath("w:pPr | w:rPr | w:link"):
        style.element.remove(inherited)
    style.base_style = None if name == "Normal" else styles["Normal"]
    style.font.name, style.font.size, style.font.bold = look.font, Pt(look.size), look.is_bold
    shape = style.paragraph_format
    shape.alignment, shape.line_spacing, shape.widow_control = look.align, look.spacing, True
    shape.first_line_indent, shape.left_indent = Mm(look.indent), Mm(look.margin)
    shape.space_before, shape.space_after = Pt(look.before), Pt(look.after)
    shape.keep_with_next, shape.keep_together = look.keep_with_next, name != "Normal"


def _frame(properties: Element) -> None:
    sides = ("top", "left", "bottom", "right")
    edges = (element(f"w:{side}", val="single", sz=4, space=3, color="808080") for side in sides)
    properties.find(qn("w:spacing")).addprevious(element("w:pBdr", *edges))
