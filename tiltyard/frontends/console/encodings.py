"""The encoding of the output, and plain stand-ins for the characters that it lacks."""

import codecs
import io
import os
import sys
from contextlib import suppress
from stat import S_ISFIFO

ERRORS = "tiltyard-stand-ins"

_LATIN = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya yo".split()  # noqa: SIM905
_LOWER = dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюяё", _LATIN, strict=True))
_STAND_INS = {
    **_LOWER,
    **{letter.upper(): latin.capitalize() for letter, latin in _LOWER.items()},
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("—–−", "-"),
    "’": "'",
    "…": "...",
    "№": "N",
    "×": "x",
    "±": "+/-",
    "·": ".",
    "█": "#",
    "▄": "_",
    "\u00a0": " ",
}


def _stand_in(error: UnicodeError) -> tuple[str | bytes, int]:
    if not isinstance(error, UnicodeEncodeError):  # A caller may read its own stream back.
        return codecs.replace_errors(error)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in missing), error.end


codecs.register_error(ERRORS, _stand_in)


def fitted(text: str, encoding: str) -> str:
    """Returns the text as it will come out, so that its width can be measured."""
    return text if text.isascii() else text.encode(encoding, ERRORS).decode(encoding)


def use_console_code_page() -> None:
    """Makes pipes on Windows use the console's code page, unless the user has chosen an encoding.

    Python writes to a pipe in the system's (1251 for Russian), but PowerShell reads it in 866.
    """
    is_chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    if sys.platform != "win32" or is_chosen:
        return
    import ctypes

    windows = ctypes.windll.kernel32
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, LookupError):
            if isinstance(stream, io.TextIOWrapper) and S_ISFIFO(os.fstat(stream.fileno()).st_mode):
                page = windows.GetConsoleOutputCP() or windows.GetOEMCP()
                stream.reconfigure(encoding=f"cp{page}", errors=stream.errors)
