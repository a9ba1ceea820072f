"""`tiltyard mark`: holds a student's program, or a class's, against its statement."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tiltyard.classroom.marking import text
from tiltyard.classroom.marking.marker import STATEMENTS
from tiltyard.classroom.marking.rubric import read_rubric
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands import fetching
from tiltyard.frontends.commands.lab import add_jobs, add_output, compute
from tiltyard.frontends.commands.outputs import HTML, check_outputs, ending, write_outputs
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _

if TYPE_CHECKING:
    from tiltyard.classroom.marking.gradebook import Gradebook


def setup(parser: Parser) -> None:
    parser.add_argument("statement", choices=list(STATEMENTS), help=_("the assignment"))
    parser.add_argument("path", metavar=_("PATH"), help=_("a source file, a folder or a zip"))
    many = _("the folder or zip has one entry for each student")
    parser.add_argument("--class", dest="is_class", action="store_true", help=many)
    weights = _("a TOML file of weights, such as 'ending = 2'; a weight of 0 switches a rule off")
    parser.add_argument("--rubric", metavar=_("FILE"), help=weights)
    given = _("the code that the class was given, which does not count as likeness")
    parser.add_argument("--starter", metavar=_("PATH"), help=given)
    out = _("write an .xlsx gradebook, or an .html page with the evidence; may be repeated")
    parser.add_argument("--out", action="append", default=[], metavar=_("FILE"), help=out)
    same = _("the same seed gives a Python program the same marks (default: 1)")
    parser.add_argument("--seed", type=whole_number(-(2**63)), default=1, metavar="N", help=same)
    add_jobs(parser)
    trust = _("run the programs outside the sandbox, with all your rights")
    parser.add_argument("--trust", action="store_true", help=trust)
    add_output(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    rubric = read_rubric(STATEMENTS[arguments.statement], arguments.rubric)
    check_outputs(arguments.out, (*HTML, ".xlsx"), [arguments.path, arguments.rubric])
    for path in map(Path, arguments.out if arguments.is_class else ()):
        if Path(arguments.path).resolve() in path.resolve().parents[1:]:
            raise Refusal("{path} would be written into a student's folder", path=path)

    def work(progress: Progress) -> tuple["Gradebook", dict[str, bytes | memoryview]]:
        from tiltyard.classroom.marking.gradebook import mark_all

        writers = {path: _writer(path) for path in arguments.out}
        book = mark_all(rubric, arguments, progress)
        return book, {path: write(book) for path, write in writers.items()}

    needs = [*fetching.SANDBOX, *fetching.TOKENS, *fetching.WORKERS * arguments.is_class]
    for path in arguments.out:
        needs += fetching.WORKBOOKS if ending(path) == ".xlsx" else fetching.TEMPLATES
    book, files = compute(_("Marking"), work, list(dict.fromkeys(needs)))
    failure = write_outputs(files)
    if arguments.json:
        terminal.output.write_data(json.dumps(text.figures(book)) + "\n")
    elif arguments.is_class:
        terminal.show(text.class_lines(book))
    else:
        terminal.show(text.student_lines(book.rows[0].marks, rubric))
    if failure:
        raise failure


def _writer(path: str) -> Callable[["Gradebook"], bytes | memoryview]:
    """Imports the writer before the marking, so that a missing library wastes none of it."""
    if ending(path) == ".xlsx":
        from tiltyard.classroom.marking.workbook import gradebook_workbook

        return gradebook_workbook
    from tiltyard.classroom.marking.page import gradebook_page

    return gradebook_page
