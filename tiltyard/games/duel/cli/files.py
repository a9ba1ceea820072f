"""The files that the lab's commands write."""

import errno
import os
from collections.abc import Callable

from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.lab import compute
from tiltyard.frontends.commands.parser import Parser, checked
from tiltyard.frontends.console.output import warn
from tiltyard.i18n.language import _
from tiltyard.store.files import blamed_on, check_writable, write_whole


def check_target(path: str, *inputs: str | None) -> None:
    """Fails now as `write_whole` would fail after the work, or if it would replace an input."""
    target = os.path.realpath(path)
    with blamed_on(path):
        if os.path.isfile(path) and target in map(os.path.realpath, filter(None, inputs)):
            raise Refusal("the command reads this file, so write the result to another")
        if os.path.isdir(target) or path.endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if os.path.isfile(path) or not os.path.exists(path):
            check_writable(os.path.dirname(target))


def takes_html(path: str) -> bool:
    """A pipe or a device may have any name, and /dev/stdout may lead to a page."""
    is_device = os.path.exists(path) and not os.path.isfile(path)
    names = (path, os.path.realpath(path))
    return is_device or any(name.lower().endswith((".html", ".htm")) for name in names)


def warn_unless_html(path: str) -> None:
    if not takes_html(path):
        warn(Refusal("{place}: this ending is unknown, so the file will hold HTML", place=path))


def add_chart(parser: Parser, about: str) -> None:
    parser.add_argument("--chart", type=checked(_chart_path), metavar=_("FILE"), help=about)


def write_chart(path: str, draw: Callable[[str], bytes]) -> None:
    """`draw` takes the file's format."""
    picture = compute(_("Drawing"), lambda _progress: draw(path[-3:].lower()))
    with blamed_on(path):
        write_whole(path, picture)


def _chart_path(path: str) -> str:
    if not path.lower().endswith((".png", ".svg", ".pdf")):
        raise Refusal("a chart's file name must end in .png, .svg or .pdf")
    check_target(path)
    return path
