"""The bots that a class has handed in: opening a sandbox for them, and getting each one ready."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tiltyard.bots.cells import Cell, own_files, read_cell
from tiltyard.bots.process import CHILD, BotFile, BotProcess
from tiltyard.bots.python_file import function_in
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.sandbox.box import Sandbox, opened
from tiltyard.sandbox.folders import OwnFiles
from tiltyard.sandbox.languages import JAVA, JAVASCRIPT, build, check_tools, find_tool
from tiltyard.sandbox.process import MODULE
from tiltyard.store.files import os_cause

_SCRIPT = "tiltyard.bots.script"
_MISSING_FILE = re.compile("NotFound|No such file|NoClassDef|Cannot find module|ENOENT")


class ReadyBot(NamedTuple):
    """A bot that is copied and built. It is plain data, so any worker can start it."""

    sandbox: Sandbox
    name: str
    folder: str
    module: str  # This module of ours runs a Python bot. It is empty for any other program.
    words: Sequence[str]

    def start(
        self, seed: int, clock: tuple[float, float], load_seconds: float | None = None
    ) -> BotProcess:
        runner = {CHILD: [MODULE, CHILD], _SCRIPT: [MODULE, _SCRIPT, str(seed)]}
        launch = partial(
            self.sandbox.start, [*runner.get(self.module, ()), *self.words], self.folder
        )
        return (BotFile if self.module == CHILD else BotProcess)(
            self.name, launch, clock, load_seconds
        )


class HandedIn(NamedTuple):
    sandbox: Sandbox
    cell: Cell
    own: OwnFiles
    roster: Path

    def prepare(self) -> ReadyBot:
        """Copies the bot's own files, and builds them if need be. Raises Refusal."""
        try:
            folder = self.sandbox.take_in(self.own)
            ready = ReadyBot(self.sandbox, self.cell.text, folder, *self._way_to_run(folder))
        except OSError as error:  # An odd file's name must cost only its own bot.
            raise Refusal("{place}: {cause}", place=self.cell.text, cause=os_cause(error)) from None
        if self.roster.parent in self.cell.home.parents:
            # With this link, a path that starts from the roster's folder finds the bot's files too.
            link = Path(folder, self.cell.home.relative_to(self.roster.parent))
            with suppress(OSError):
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(os.path.relpath(folder, link.parent), target_is_directory=True)
        return ready

    def explained(self, cause: Refusal) -> Refusal:
        """Adds a hint if the bot seems to miss a file that lies beside it, but is not its own."""
        printed = cause.printed if isinstance(cause, Forfeit) else ""
        if self.own.names is None or not _MISSING_FILE.search(f"{cause} {printed}"):
            return cause
        return Forfeit(
            "{cause}; a bot gets the files beside it only if it has a folder of its own, below the "
            "roster's",
            cause=cause,
        ).having_printed(printed)

    def _way_to_run(self, folder: str) -> tuple[str, Sequence[str]]:
        cell, file = self.cell, self.cell.file.name if self.cell.file else ""
        if cell.language:
            return "", build(self.sandbox, cell.language, folder, file)
        if not cell.words:
            function = cell.function or function_in(Path(folder, file))
            return (CHILD, [f"{file}:{function}"]) if function else (_SCRIPT, [file])
        program, *arguments = cell.words
        if arguments[:1] == ["-u"]:  # Our own runner flushes each line, as this option would.
            del arguments[0]
        is_script = program == sys.executable and arguments[:1] == [file]
        return (_SCRIPT, arguments) if is_script else ("", cell.words)


@contextmanager
def handed_in(
    roster: Path, texts: Mapping[str, str], trust: bool, view_module: str
) -> Iterator[dict[str, HandedIn | Refusal]]:
    """Takes the bot cells by student, and gives each student's bot or why he has none.

    What the teacher must mend, such as a missing compiler, is raised before any bot runs.
    """
    cells, faults, owned = dict[str, Cell](), dict[str, Refusal](), dict[str, OwnFiles]()
    for name, text in texts.items():
        try:
            cell = read_cell(text, roster.parent)
            owned[name], cells[name] = own_files(cell, texts.values(), roster), cell
        except Refusal as cause:
            faults[name] = cause
    if not owned:
        yield {**faults}
        return
    with opened(trust, _tools(cells), [CHILD, _SCRIPT, view_module], str(roster.parent)) as sandbox:
        for language in sorted({cell.language for cell in cells.values() if cell.language}):
            check_tools(sandbox, language)
        bots = {name: HandedIn(sandbox, cells[name], own, roster) for name, own in owned.items()}
        yield {**faults, **bots}


def _tools(cells: Mapping[str, Cell]) -> list[str]:
    """The tools that the bots need. Node.js and Java are included, as a launcher may call them."""
    found = [find_tool(names) for names in (*JAVASCRIPT.tools, *JAVA.tools)]
    missing: dict[str, str] = {}
    for student, cell in cells.items():
        for names in cell.tools:
            found.append(find_tool(names))
            if not found[-1]:
                missing.setdefault(excerpt(names[0]), student)
    if missing:
        raise Refusal(
            "no bot was run, because these programs are not installed: {tools}. Install them and "
            "put them on PATH, or correct the roster",
            tools=", ".join(f"{tool} ({student})" for tool, student in missing.items()),
        )
    return list(dict.fromkeys(filter(None, found)))
