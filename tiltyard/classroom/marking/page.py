"""The gradebook as one HTML file, with all the evidence and the transcripts."""

import io

from tiltyard.classroom.marking import likeness, text
from tiltyard.classroom.marking.gradebook import Gradebook
from tiltyard.classroom.templating import environment
from tiltyard.i18n.language import _

_MOST_SHOWN = 100  # The sources of more pairs than this would outweigh the rest of the page.


def gradebook_page(book: Gradebook) -> memoryview:
    template = environment(__package__).get_template("page.html")
    page = io.BytesIO()
    template.globals.update(text=text, marked_lines=likeness.marked_lines, translated=_)
    template.stream(book=book, MOST_SHOWN=_MOST_SHOWN).dump(page, "utf-8")
    return page.getbuffer()
