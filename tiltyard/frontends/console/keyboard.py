"""Input: lines of any length and any bytes, and typing that nobody else can see."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from tiltyard.frontends.console.signals import handled

MAX_LINE = 1000
UNREADABLE = "\ufffd"


class Keyboard:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A stream that has been read is already set.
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

    def forget_typed(self) -> None:
        """Drop the keys that wait in a terminal. A pipe's input is kept."""
        if not self.is_terminal:
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error, OSError):
                termios.tcflush(self._stream, termios.TCIFLUSH)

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

    def set_mode(mode: list[Any]) -> None:
        with suppress(termios.error):  # The terminal may have gone.
            termios.tcsetattr(stream, termios.TCSANOW, mode)

    def suspend(number: int) -> None:
        """Gives the shell its echo for as long as Ctrl-Z holds the game."""
        set_mode(before)
        ours = signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, ours)
        set_mode(during)

    try:
        # A shell turns the echo on whenever the game is stopped, however that came about.
        with handled(signal.SIGTSTP, suspend), handled(signal.SIGCONT, lambda _: set_mode(during)):
            set_mode(during)
            yield
    finally:
        set_mode(before)
