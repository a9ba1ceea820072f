"""Checking and writing the files that the lab's commands make."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.lab import compute
from tiltyard.frontends.console.output import print_notice, warn
from tiltyard.i18n.language import _
from tiltyard.store.files import blamed_on, check_writable, write_whole

HTML = (".html", ".htm")
CHART = (".png", ".svg", ".pdf")


def check_outputs(
    outputs: Iterable[str | None], endings: Sequence[str], inputs: Iterable[str | Path | None]
) -> None:
    """Refuses, before the work, an output that is one of the inputs, that has none of the endings,
    or that cannot be written. None stands for an option that was not given."""
    read = [path for path in inputs if path and os.path.isfile(path)]
    for path in outputs:
        if path is not None:
            with blamed_on(path):
                _check_output(path, endings, read)


def _check_output(path: str, endings: Sequence[str], inputs: Sequence[str | Path]) -> None:
    target, is_file = os.path.realpath(path), os.path.isfile(path)
    is_device = os.path.exists(path) and not is_file
    if is_file and any(os.path.samefile(path, one) for one in inputs):
        raise Refusal("the command reads this file, so write the result to another")
    if os.path.isdir(target) or path.endswith(("/", os.sep)):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    if ending(path) not in endings and (ending(path) or not is_device):  # A pipe needs no ending.
        raise Refusal("the file's name must end in one of: {endings}", endings=" ".join(endings))
    if not is_device:
        check_writable(os.path.dirname(target))


def ending(path: str) -> str:
    """The ending of the file that will be written, to which a link or /dev/stdout may lead."""
    name = os.path.realpath(path) if os.path.isfile(path) else path
    return os.path.splitext(name)[1].lower()


def bot_files(bots: Sequence[str], roster: str | None = None) -> Iterator[Path]:
    """Each bot's program and, in a class, the other files that it owns."""
    from tiltyard.bots.cells import own_files, read_cell

    place, cells = Path(os.path.abspath(roster or "roster")), []
    for bot in bots:
        with suppress(Refusal):  # It is a built-in strategy, or its fault is reported later.
            cells.append(read_cell(bot, place.parent))
    yield from (cell.file for cell in cells if cell.file)
    for cell in cells if roster else ():
        with suppress(Refusal):
            folder, names, _never = own_files(cell, bots, place)
            yield from (
                Path(folder).rglob("*") if names is None else (Path(folder, n) for n in names)
            )


def write_output(path: str, content: bytes | memoryview) -> None:
    with blamed_on(path):
        write_whole(path, content)


def write_outputs(files: Mapping[str, bytes | memoryview]) -> Refusal | None:
    """Writes every file that it can, as one may be open in Excel. Returns the last failure."""
    failure = None
    for path, content in files.items():
        try:
            write_output(path, content)
        except Refusal as refusal:
            if failure:
                warn(failure)
            failure = refusal
        else:
            print_notice(_("The results are written: {path}").format(path=path))
    return failure


def write_chart(path: str, draw: Callable[[str], bytes]) -> None:
    """`draw` takes the name of a format, such as "png", and returns the picture in it."""
    write_output(path, compute(_("Drawing"), lambda _progress: draw(ending(path)[1:] or "svg")))
