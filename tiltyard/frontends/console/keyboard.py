"""Input: lines of any length and any bytes, and typing that nobody else can see."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, TextIO

from tiltyard.frontends.console.signals import handled

MAX_LINE = 1000
UNREADABLE = "\ufffd"


class Keyboard:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A stream cannot be changed once it is read.
                stream.reconfigure(errors="replace", newline=None)
        self.is_terminal = self._stream.isatty()
        self.is_hidden = False

    def line(self) -> str:
        """Reads the next line, stripped. One that is too long is returned as UNREADABLE."""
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
        """Drops the keys that wait in a terminal. A pipe's input is kept."""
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
        has_termios = self.is_terminal and sys.platform != "win32"
        try:
            with _without_echo(self._stream) if has_termios else nullcontext():
                yield
        finally:
            self.is_hidden = False


@contextmanager
def _without_echo(stream: TextIO) -> Iterator[None]:
    import termios
    from signal import SIGCONT, SIGTSTP

    before, during = termios.tcgetattr(stream), termios.tcgetattr(stream)
    during[3] = (during[3] & ~termios.ECHO) | termios.ECHONL

    def set_mode(mode: list[Any]) -> None:
        with suppress(termios.error):  # The terminal may have gone.
            termios.tcsetattr(stream, termios.TCSANOW, mode)

    def suspend(number: int) -> None:
        """Turns the echo back on for the shell, while Ctrl-Z has the game stopped."""
        set_mode(before)
        ours = signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, ours)
        set_mode(during)

    try:
        # The echo is turned off again on SIGCONT, because a shell turns it on after any stop.
        with handled([SIGTSTP], suspend), handled([SIGCONT], lambda _: set_mode(during)):
            set_mode(during)
            yield
    finally:
        set_mode(before)
