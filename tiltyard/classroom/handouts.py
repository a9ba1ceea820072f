"""`tiltyard solutions`: copies out the model solutions, the checklists and the title page."""

from argparse import Namespace
from pathlib import Path

from tiltyard.classroom import SOLUTIONS
from tiltyard.classroom.marking.marker import STATEMENTS
from tiltyard.classroom.marking.text import checklist
from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, printable
from tiltyard.store.files import blamed_on


def setup(parser: Parser) -> None:
    parser.add_argument("folder", metavar=_("FOLDER"), help=_("where to put them"))
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    shipped = (one for one in SOLUTIONS.rglob("*") if one.suffix in (".py", ".java", ".txt"))
    files = {one.relative_to(SOLUTIONS): one.read_bytes() for one in shipped}
    files |= {
        Path(name, "checklist.md"): checklist(one).encode() for name, one in STATEMENTS.items()
    }
    targets = {arguments.folder / name: content for name, content in files.items()}
    with blamed_on(arguments.folder):
        for path, content in targets.items():
            if path.exists() and path.read_bytes() != content:
                raise Refusal("it has its own {name}; choose an empty folder", name=path.name)
        for path, content in targets.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    done = _("The model solutions, their checklists and title.txt are in {folder}")
    terminal.show([Line(done.format(folder=printable(arguments.folder)))])
