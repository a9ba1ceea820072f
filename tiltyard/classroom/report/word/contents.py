"""The table of contents, whose page numbers the editor itself supplies."""

from docx.document import Document
from docx.oxml import parse_xml

from tiltyard.classroom.report.word.markup import (
    Element,
    add_field,
    bookmark_name,
    element,
    field_end,
    field_start,
)

_FOR_WORD = (
    '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    ' xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml">'
    '<mc:Choice Requires="w15"/><mc:Fallback/></mc:AlternateContent>'
)


def add_contents(document: Document, entries: list[Element]) -> None:
    """Each entry refers to its heading's page, and the whole is a contents field.

    Word computes the field on opening. LibreOffice would not, and would freeze the references
    inside it. So the field's two ends are marked as Word's alone, and LibreOffice sees only the
    references, which it does update.
    """
    lines = []
    for entry in entries:
        line = document.add_paragraph(f"{entry.text_content()}\t", f"toc {entry.get('class')[-1]}")
        mark = bookmark_name(entry.get("href")[1:])
        add_field(line, f"PAGEREF {mark} \\h")
        line._p.append(element("w:hyperlink", *line._p.xpath("w:r"), anchor=mark))
        lines.append(line._p)
    lines[0].insert(1, _for_word(*field_start('TOC \\o "1-2" \\h \\z')))
    lines[-1].append(_for_word(field_end()))
    settings = document.settings.element
    settings.xpath("w:compat")[0].addprevious(element("w:updateFields", val="true"))


def _for_word(*runs: Element) -> Element:
    choice = parse_xml(_FOR_WORD)
    choice[0].extend(runs)
    return choice
