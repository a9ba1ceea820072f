"""The encoding of pipes on Windows."""

import io
import os
import stat
import sys
from contextlib import suppress


def use_console_code_page() -> None:
    """Python writes to a pipe in the system's code page (1251 for Russian), but PowerShell and
    `more` read it in the console's (866). A file, or an encoding that the user chose, is left."""
    if (
        sys.platform != "win32"
        or os.environ.get("PYTHONIOENCODING")
        or os.environ.get("PYTHONUTF8")
    ):
        return
    import ctypes

    windows = ctypes.windll.kernel32
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, LookupError):
            if isinstance(stream, io.TextIOWrapper) and stat.S_ISFIFO(
                os.fstat(stream.fileno()).st_mode
            ):
                page = windows.GetConsoleOutputCP() or windows.GetOEMCP()
                stream.reconfigure(encoding=f"cp{page}", errors=stream.errors)
