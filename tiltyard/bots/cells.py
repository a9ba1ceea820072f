"""What a roster's bot cell means: which file is the program, and which files are its own."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import RUN, is_users_bot
from tiltyard.sandbox.command_line import program_file, words_of
from tiltyard.sandbox.folders import OwnFiles
from tiltyard.sandbox.languages import Language, find_tool, language_of

_PROGRAMS = re.compile(
    r".*\.(py|pyz|[mc]?js|ts|java|jar|kts|sh|rb|pl|php|lua|r|ps1|dll|exe|cmd|bat)", re.IGNORECASE
)
_PYTHON = re.compile(r"(py|python[\d.]*)(\.exe)?", re.IGNORECASE)
_CLASS_PATH = ("-cp", "-classpath", "--class-path")


class Cell(NamedTuple):
    text: str
    file: Path | None  # A command such as `run:python -c ...` has none.
    home: Path  # The bot works in a copy of this folder.
    words: Sequence[str] = ()  # A `run:` command has these words, whose paths start from `home`.
    function: str = ""

    @property
    def language(self) -> Language | None:
        """The language of a file that Tiltyard must build or start by itself."""
        return language_of(self.file.name) if self.file and not self.words else None

    @property
    def tools(self) -> Sequence[Sequence[str]]:
        """The programs that must be installed, each with the names that it may go by."""
        if self.language:
            return self.language.tools
        return [self.words[:1]] if self.words and not self.words[0].startswith(os.curdir) else []


def read_cell(text: str, folder: Path) -> Cell:
    """`folder` is the roster's. Raises Refusal if the text names no bot."""
    # Backslashes become slashes, since a roster that was written on Windows may be run in WSL.
    written = text if re.search("[\"']", text) else re.sub(r"\\(?=\w)", "/", text)
    if written.startswith(RUN) and "\0" not in written:
        try:
            return _command(text, words_of(written.removeprefix(RUN)), folder)
        except (ValueError, OSError):
            raise Refusal(
                "'{text}' is not a command; check its quotes", text=excerpt(text)
            ) from None
    name, function = written.rpartition(":")[::2] if is_users_bot(written) else (written, "")
    if not name.lower().endswith(".py") and not language_of(name):
        raise Refusal(
            "'{text}' is not a bot; write a file such as bot.py or Bot.java, FILE.py:name, "
            "run:COMMAND or a built-in strategy",
            text=excerpt(text),
        )
    file = _absolute(folder, name)
    return Cell(text, file, file.parent, function=function)


def own_files(cell: Cell, texts: Iterable[str], roster: Path) -> OwnFiles:
    """A bot owns its folder if that lies below the roster's and holds no other student's bot.
    Otherwise it owns only the file that its cell names. `texts` are all of the roster's cells."""
    if not (file := cell.file):
        return OwnFiles(str(cell.home), [])
    inside = [one for one in file.parents if roster.parent in one.parents]
    if any(map(os.path.islink, [file, *inside])):
        raise Refusal("{file} is reached through a link; put the file itself there", file=file.name)
    if not os.path.isfile(file):
        shown = os.path.relpath(file, roster.parent) if roster.parent in file.parents else file
        cause = Refusal("there is no such file or folder")
        raise Refusal("{place}: {cause}", place=str(shown), cause=cause)
    rivals = {_claimed(text, roster.parent) for text in texts} - {file}
    if cell.home in inside and not any(cell.home in one.parents for one in rivals):
        return OwnFiles(str(cell.home), None, [str(roster)])
    inner_classes = file.parent.glob(f"{escape(file.stem)}$*.class")
    names = [str(one.relative_to(cell.home)) for one in (file, *inner_classes)]
    return OwnFiles(str(cell.home), names, [str(roster)])


def _claimed(text: str, folder: Path) -> Path:
    """The path that a cell names. Even a misspelt cell shows whose folder it lies in."""
    with suppress(Refusal):
        if file := read_cell(text, folder).file:
            return file
    return _absolute(folder, text.removeprefix(RUN).replace("\\", "/"))


def _command(text: str, words: list[str], folder: Path) -> Cell:
    program, *arguments = words
    local = program_file(str(_absolute(folder, program)))
    is_below = folder in _absolute(folder, program).parents
    file, home = _named_program(arguments, folder)
    # Our own Python stands in for a bare `python`, and for that of a student's own venv.
    if is_below and _PYTHON.fullmatch(os.path.basename(program)):
        program = sys.executable
    elif (local and is_below) or (os.path.dirname(program) and not _is_tool(program, file)):
        file = Path(local or _absolute(folder, program))
        program, home = os.path.join(os.curdir, file.name), file.parent
    else:
        program = find_tool([local or program]) or program
    return Cell(text, file, home, [program, *(_seen_from(home, folder, one) for one in arguments)])


def _is_tool(program: str, argument: Path | None) -> bool:
    """Whether a program given by its path is an interpreter, and so not the bot itself."""
    installed = (find_tool([os.path.basename(program)]), sys.executable)
    return os.path.isabs(program) and (bool(argument) or os.path.normpath(program) in installed)


def _named_program(arguments: Sequence[str], folder: Path) -> tuple[Path | None, Path]:
    """The first argument that is a program's file, and its home. No other file is taken for the
    bot's own, or `run:cat marks.csv` would show the teacher's marks."""
    class_path = folder
    for before, word in zip(["", *arguments], arguments, strict=False):
        path = _absolute(folder, word)
        if before in _CLASS_PATH and not word.endswith(".jar"):
            class_path = _absolute(folder, word.partition(os.pathsep)[0])
        elif _PROGRAMS.fullmatch(word) and (" " not in word or os.path.isfile(path)):
            return path, path.parent
        elif re.fullmatch(r"\w[\w.]*", word) and os.path.isfile(
            compiled := class_path / f"{word.replace('.', '/')}.class"
        ):
            return compiled, class_path
    return None, folder


def _seen_from(home: Path, folder: Path, word: str) -> str:
    path = _absolute(folder, word)
    is_own = word and path.is_relative_to(home) and os.path.exists(path)
    return os.path.relpath(path, home) if is_own else word


def _absolute(folder: Path, name: str) -> Path:
    return Path(os.path.abspath(folder / name))
