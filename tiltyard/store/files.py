"""Reading users' files, and writing files atomically."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from tiltyard.core.errors import Refusal, excerpt

KIB = 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
# These bytes are blanked before the encoding is guessed. charset-normalizer would join words across
# line ends and tabs, and would take half of «Л» in UTF-16 for an escape.
_AS_SPACES = bytes.maketrans(b"\n\t\x1b", b"   ")
# Long runs of ASCII are cut short too, or they would outweigh the one name that has an accent.
_LONG_ASCII = re.compile(rb"(?<=[ -~]{12})[ -~\r]+(?=[ -~]{12})")
_SHARING_VIOLATION = 32


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    """Prefixes any refusal or OS error raised inside with `place`: a file or a saved game."""
    try:
        yield
    except (OSError, Refusal) as error:
        cause = os_cause(error) if isinstance(error, OSError) else error
        raise Refusal("{place}: {cause}", place=place, cause=cause) from error


def at_line(line: int, cause: Refusal) -> Refusal:
    return Refusal("line {line}: {cause}", line=line, cause=cause)


def os_cause(error: OSError) -> Refusal:
    path = error.filename2 or error.filename
    if sys.platform == "win32" and error.errno == errno.EACCES and isinstance(path, str):
        # Windows gives this one error for three different causes.
        if os.path.isdir(path):
            return Refusal("this is a folder, not a file")
        if _is_held_open(path):
            return Refusal("the file is open in another program, such as Excel; close it there")
    known = {
        errno.ENOENT: Refusal("there is no such file or folder"),
        errno.EISDIR: Refusal("this is a folder, not a file"),
        errno.ENOTDIR: Refusal("a file stands where a folder should be"),
        errno.EEXIST: Refusal("a file stands where a folder should be"),
        errno.EACCES: Refusal("permission is denied"),
        errno.EROFS: Refusal("the disk is read-only"),
        errno.ENOSPC: Refusal("the disk is full"),
    }
    return known.get(error.errno or 0) or Refusal("system error: {error}", error=error.strerror)


def _is_held_open(path: str) -> bool:
    """Whether another program has the file open. Renaming it to its own name makes Windows say."""
    try:
        os.rename(path, path)
    except OSError as error:
        return getattr(error, "winerror", None) == _SHARING_VIOLATION
    return False


def check_version(found: object, supported: int) -> None:
    if type(found) is not int or found < 1:
        raise Refusal("{version} is not a format version", version=excerpt(repr(found)))
    if found > supported:
        raise Refusal(
            "it has format version {found}, and this Tiltyard reads up to version {supported}; "
            "upgrade Tiltyard to open it",
            found=excerpt(found),
            supported=supported,
        )


def check_written_version(text: str, supported: int) -> None:
    """Checks a version that was read as text. An empty one means the current version."""
    is_number = text.isdecimal() and len(text) < 10
    check_version(int(text) if is_number else text or supported, supported)


def check_readable(path: str) -> None:
    with blamed_on(path), open(path, "rb"):
        pass


def check_writable(folder: str) -> None:
    """Raises OSError if no file can be made in the folder."""
    # On Windows, `os.access` cannot tell, and `tempfile` would try again two billion times.
    probe = os.path.join(folder, f"tiltyard-{os.urandom(8).hex()}.tmp")
    with open(probe, "xb"):
        pass
    os.remove(probe)


def read_bytes(path: str, max_bytes: int) -> bytes:
    with open(path, "rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise Refusal("the file is larger than the limit of {limit} KiB", limit=max_bytes // KIB)
    return data


def read_text(path: str, max_bytes: int) -> str:
    """Reads a text file as Notepad or Excel saves it, and normalises line ends."""
    data = read_bytes(path, max_bytes)
    return plain_text(data.decode(encoding_of(data)))


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(
        _LONG_ASCII.sub(b"", data.translate(_AS_SPACES)),
        cp_isolation=ENCODINGS,
        preemptive_behaviour=False,
        steps=1,
        chunk_size=len(data),  # A sample could miss the one name that has an accent.
        threshold=3,  # A table of names and figures is far more untidy than prose.
        language_threshold=1,  # English headings must not decide how Russian names are read.
    )
    if not readings:
        raise Refusal("this is not a text file")
    # UTF-8 wins over a better-rated reading, because other text is almost never valid UTF-8.
    return min(readings, key=lambda reading: reading.encoding != "utf_8").encoding


def plain_text(text: str) -> str:
    """The text with plain line ends, and without the marks of a file's beginning and end."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise Refusal("this is not a text file")
    if not text.strip():
        raise Refusal("the file is empty")
    return text


def backup_name(path: str) -> str:
    """Returns an unused name for a backup beside the file."""
    names = (f"{path}.{number}.bak" for number in count(1))
    return next(name for name in names if not os.path.exists(name))


def back_up(path: str, replacement: bytes) -> str | None:
    """Copies the file if it has content that `replacement` would destroy. Returns the copy."""
    if (old := content_of(path)) in (b"", replacement):
        return None
    with blamed_on(backup := backup_name(path)):
        write_whole(backup, old)
    return backup


def content_of(path: str) -> bytes:
    """Returns the file's bytes, or none for a pipe, a device or a file that does not exist."""
    if not os.path.isfile(path):
        return b""
    with blamed_on(path), open(path, "rb") as file:
        return file.read()


def write_whole(path: str, data: bytes | memoryview, durable: bool = True) -> None:
    """Writes atomically: after any failure, the file holds its old content or all of the new."""
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe or a device is never replaced.
        with open(path, "wb") as file:
            file.write(data)
        return
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = f"{target}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            if durable:  # Syncing protects against a power cut too.
                file.flush()
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(draft, os.stat(target).st_mode)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
