"""Runs Tiltyard, with this module's arguments, so that its pipes pass for a terminal.

The game then shows its prompts and colours, and each answer is echoed where a person would have
typed it. A real pseudo-terminal would do the same, but Windows has none.
"""

import io
import runpy
import sys


class _Display(io.TextIOWrapper):
    def isatty(self) -> bool:
        return True


class _Keys(io.StringIO):
    def isatty(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = super().readline(size)
        sys.stdout.write(line)
        return line


if __name__ == "__main__":
    sys.stdin = _Keys(sys.stdin.buffer.read().decode())
    sys.stdout = _Display(sys.stdout.buffer, encoding="utf-8", newline="\n")
    runpy.run_module("tiltyard", run_name="__main__")
