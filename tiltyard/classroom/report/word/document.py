"""Walks the page's blocks, and adds each to the document in its style."""

import io
from base64 import b64decode
from datetime import UTC, datetime

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Mm, Pt
from docx.text.paragraph import Paragraph
from lxml import html

from tiltyard.classroom.report.word.contents import add_contents
from tiltyard.classroom.report.word.formulas import formula
from tiltyard.classroom.report.word.markup import Element, bookmarked
from tiltyard.classroom.report.word.styles import (
    INDENT,
    TEXT_WIDTH,
    blank_document,
    join_list,
    new_list,
    set_style,
)
from tiltyard.classroom.report.word.tables import add_table
from tiltyard.classroom.report.word.text import add_line, add_words

_LOCALES = {"en": "en-GB", "ru": "ru-RU"}
_TITLE_GAP = 110  # So many points stand above the work's kind, and above the signatures.
_LAST_LINES = 40  # So many lines of the last listing stay together, or the last page is bare.


def word_document(page: str) -> bytes:
    root = html.document_fromstring(page)
    writer = _Writer(_LOCALES[root.get("lang")])
    writer.add(root.body)
    document = writer.document
    _keep_together(document.element.body.xpath("w:p")[-_LAST_LINES:])
    properties = document.core_properties
    properties.title = root.findtext(".//title")[:255]
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    document.save(data := io.BytesIO())
    return data.getvalue()


class _Writer:
    def __init__(self, language: str) -> None:
        self.document = blank_document(language)
        self._appendix = 0  # The list with this ID numbers the appendix's sections.

    def add(self, node: Element) -> None:
        match node.tag, node.get("class", ""):
            case "header", _:
                self._title_page(node)
            case "nav", _:
                self._heading(node[0])
                add_contents(self.document, node[1:])
            case "h2" | "h3", _:
                self._heading(node)
            case "p", kind:
                self._prose(node, kind)
            case "ol", kind:
                self._list(node, kind)
            case "div", "formula":
                self._formula(node)
            case "table", _:
                self._paragraph("Table Caption", node[0])
                add_table(self.document, node)
            case "pre", kind:
                self._code(node, kind)
            case "img", _:
                self._picture(node)
            case "figcaption", _:
                self._paragraph("Caption", node)
            case _, kind:
                body = self.document.element.body
                first = len(body) - 1  # The body's last element is the page's settings.
                for child in node:
                    self.add(child)
                if kind == "together":
                    _keep_together([one for block in body[first:] for one in block.iter(qn("w:p"))])

    def _paragraph(self, style: str, node: Element | None = None) -> Paragraph:
        set_style(paragraph := self.document.add_paragraph(), style)
        if node is not None:
            add_words(paragraph, node)
        before = paragraph._p.getprevious()
        if before is not None and before.tag == qn("w:tbl"):  # Word leaves no gap after a table.
            paragraph.paragraph_format.space_before = Pt(14)
        return paragraph

    def _title_page(self, node: Element) -> None:
        *blocks, foot = node
        for number, block in enumerate(blocks):
            usual = "Signature" if "signatures" in block.classes else "Title Page"
            lines = [self._paragraph("Title" if one.tag == "h1" else usual, one) for one in block]
            lines[0].paragraph_format.space_before = Pt(_TITLE_GAP if number else 0)
        add_words(self.document.sections[0].first_page_footer.paragraphs[0], foot)

    def _heading(self, node: Element) -> None:
        if not (anchor := node.get("id")):  # The abstract and the contents are not in the contents.
            self._paragraph("TOC Heading", node)
            return
        for number in node.find_class("section-number"):  # Word counts the sections itself.
            number.drop_tree()
        heading = self._paragraph("Heading 1" if node.tag == "h2" else "Heading 2")
        with bookmarked(heading, anchor):
            add_words(heading, node)
        if "unnumbered" in node.classes:
            heading.alignment = WD_ALIGN_PARAGRAPH.CENTER
            heading.paragraph_format.first_line_indent = Mm(0)
            join_list(heading._p.pPr, 0)
        if letter := node.get("data-letter"):
            self._appendix = new_list(self.document, f"{letter}.%1")
        elif self._appendix:
            heading.paragraph_format.first_line_indent = Mm(INDENT)
            join_list(heading._p.pPr, self._appendix)

    def _prose(self, node: Element, kind: str) -> None:
        style = "Table Caption" if kind == "listing-title" else "Normal"
        paragraph = self._paragraph(style, node)
        if kind == "continued":
            paragraph.paragraph_format.first_line_indent = Mm(0)
        if node.xpath("following-sibling::*[1][@class='formula' or @class='command' or self::ol]"):
            paragraph.paragraph_format.keep_with_next = True

    def _list(self, node: Element, kind: str) -> None:
        """Word numbers the items, except for sources, whose numbers are fields to cite."""
        list_id = 0 if kind == "sources" else new_list(self.document, "%1)")
        for item in node:
            paragraph = self._paragraph("List Number", item)
            paragraph.paragraph_format.first_line_indent = Mm(INDENT)
            join_list(paragraph._p.pPr, list_id)

    def _formula(self, node: Element) -> None:
        line = self._paragraph("Formula")
        line.add_run("\t")
        line._p.append(formula(node[0]))
        line.add_run("\t")
        add_words(line, node[1])

    def _code(self, node: Element, kind: str) -> None:
        if kind == "listing":
            for line in node:
                add_line(self._paragraph("Listing"), line)
        else:
            self._paragraph("Screen", node).paragraph_format.keep_with_next = kind == "screen"

    def _picture(self, node: Element) -> None:
        data = io.BytesIO(b64decode(node.get("src").partition(",")[2]))
        picture = self._paragraph("Figure").add_run().add_picture(data, Mm(TEXT_WIDTH))
        picture._inline.attrib.update({"distL": "0", "distR": "0"})  # Else LibreOffice shifts it.
        picture._inline.docPr.set("descr", node.xpath("string(ancestor::figure/figcaption)"))


def _keep_together(paragraphs: list[Element]) -> None:
    for paragraph in paragraphs:
        properties = paragraph.get_or_add_pPr()
        properties.keepLines_val, properties.keepNext_val = True, paragraph is not paragraphs[-1]
