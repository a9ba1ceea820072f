"""Output: the one place that knows about width, colour, encodings and pauses."""

import errno
import io
import os
import re
import sys
import time
from contextlib import suppress
from functools import cached_property
from typing import TextIO

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.encodings import ERRORS, fitted
from tiltyard.i18n.language import explain
from tiltyard.i18n.layout import laid_out
from tiltyard.i18n.lines import Blocks, Line, Row, printable, unbroken

UNLIMITED = 10_000
_BULLET = r"^ *(\d\. |-  )?"  # Wrapped rows are indented to the end of this prefix.


class OutputClosed(Exception):
    """Nobody reads the output any longer."""


class Output:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=ERRORS)
        self.is_terminal = self._stream.isatty()
        self.is_animated = self.is_terminal and os.environ.get("TERM") != "dumb"
        self.is_colourful = self.is_animated and not os.environ.get("NO_COLOR")

    @property
    def width(self) -> int:
        """The number of columns. A pipe has no limit, unless COLUMNS gives it one."""
        # The digits are checked first, because a failing int() can swallow a Ctrl-C.
        if (columns := os.environ.get("COLUMNS", "")[:6]).isdecimal() and int(columns):
            return max(int(columns), 20)
        if self.is_terminal:
            with suppress(OSError, ValueError):
                return max(os.get_terminal_size(self._stream.fileno()).columns or 80, 20)
        return UNLIMITED

    def show(self, lines: Blocks) -> None:
        width = self.width
        rows = [row for line in laid_out(lines, width) for row in self._rows(line, width)]
        self.write("".join(f"{row}\n" for row in rows))

    def write(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            self._discard_output()
            if error.errno == errno.ENOSPC:
                raise Refusal("the disk is full") from error
            raise OutputClosed from error

    def write_data(self, text: str) -> None:
        """Writes CSV or JSON. A pipe or a file gets UTF-8, whatever the console's encoding is."""
        if self.is_terminal:
            text = "\n".join(map(printable, text.split("\n")))
        elif isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding="utf-8", errors=ERRORS)
        self.write(text)

    def pause(self, seconds: float) -> None:
        if self.is_animated:
            time.sleep(seconds)

    def _rows(self, line: Line | Row, width: int) -> list[str]:
        if isinstance(line, Row):
            spans = (self._painted(self._aligned(span.text), span.tone) for span in line.spans)
            return ["".join(spans).rstrip()]
        text = self._fitted(line.text)
        rows = [text]
        if len(text) > width:
            import textwrap

            indent = " " * (len(text) - len(re.sub(_BULLET, "", text)))
            rows = textwrap.wrap(
                unbroken(text), width, subsequent_indent=indent, break_on_hyphens=False
            )
            rows = [row.replace("\u00a0", " ") for row in rows]
        return [self._painted(row, line.tone) for row in rows]

    def _fitted(self, text: str) -> str:
        return fitted(printable(text), self._stream.encoding or "utf-8")

    def _aligned(self, span: str) -> str:
        """Keeps a picture's columns aligned, by taking a long stand-in's room from the padding."""
        text = self._fitted(span)
        while len(text) > len(span) and " " in text[:-1]:
            before, _space, after = text[:-1].rpartition(" ")
            text = before + after + text[-1]
        return text

    def _painted(self, text: str, tone: str) -> str:
        colours = self._colours
        return f"{colours[tone]}{text}{colours['reset']}" if text and tone in colours else text

    @cached_property
    def _colours(self) -> dict[str, str]:
        if not self.is_colourful:
            return {}
        try:
            from colorama import Back, Fore, Style, just_fix_windows_console
        except ImportError:
            return {}
        just_fix_windows_console()
        return {
            "title": Style.BRIGHT,
            "good": Fore.GREEN,
            "bad": Fore.RED,
            "note": Fore.CYAN,
            "voice": Fore.MAGENTA,
            "rock": Fore.YELLOW,
            "paper": Fore.CYAN,
            "scissors": Fore.MAGENTA,
            "icy": Back.BLUE + Fore.LIGHTWHITE_EX,
            "cool": Back.CYAN + Fore.BLACK,
            "warm": Back.YELLOW + Fore.BLACK,
            "hot": Back.RED + Fore.LIGHTWHITE_EX,
            "reset": Style.RESET_ALL,
        }

    def _discard_output(self) -> None:
        """Discards later output, so that Python's flush at exit does not report the pipe again."""
        with suppress(OSError, ValueError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())


def print_notice(text: str) -> None:
    """Prints a line on standard error, where it reaches the user and not the pipe."""
    with suppress(OutputClosed, Refusal):
        Output(sys.stderr).show([Line(text)])


def warn(refusal: Refusal) -> None:
    print_notice(explain(refusal))
