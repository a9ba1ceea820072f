"""Input: lines of any length and any bytes, and typing that nobody else can see."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

MAX_LINE = 1000
UNREADABLE = "\ufffd"


class Keyboard:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # It has been read from, so is set already.
                stream.reconfigure(errors="replace", newline=None)
        self.is_terminal = self._stream.isatty()
        self.is_hidden = False

    def line(self) -> str:
        """The next line, stripped; UNREADABLE for one too long to mean anything."""
        try:
            if self.is_hidden and sys.platform == "win32":
                import getpass

                return getpass.getpass("").strip()
            line = tail = self._stream.readline(MAX_LINE)
            while len(tail) == MAX_LINE and not tail.endswith("\n"):
                line, tail = UNREADABLE, self._stream.readline(MAX_LINE)
        except OSError as error:  # The terminal has gone.
            raise EOFError from error
        if not line:
            raise EOFError
        return line.lstrip("\ufeff").strip()  # PowerShell starts a pipe with a byte-order mark.

    @contextmanager
    def hidden(self) -> Iterator[None]:
        self.is_hidden = self.is_terminal
        try:
            if self.is_terminal and sys.platform != "win32":
                with _without_echo(self._stream):
                    yield
            else:
                yield
        finally:
            self.is_hidden = False


@contextmanager
def _without_echo(stream: TextIO) -> Iterator[None]:
    import termios

    before, during = termios.tcgetattr(stream), termios.tcgetattr(stream)
    during[3] = (during[3] & ~termios.ECHO) | termios.ECHONL
    termios.tcsetattr(stream, termios.TCSANOW, during)
    try:
        yield
    finally:
        with suppress(termios.error):
            termios.tcsetattr(stream, termios.TCSANOW, before)
