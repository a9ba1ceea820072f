"""Opens a zip that was handed in, and says which files of a submission matter."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.i18n.language import N_
from tiltyard.sandbox.limits import MB

MAX_MEGABYTES, MAX_FILES = 1024, 200_000  # These are for the archive when unpacked.
LEFT_OUT = re.compile(
    r"(^|/)([.~][^/]+|__MACOSX|__pycache__|node_modules|site-packages|cmake-build[^/]*"
    r"|Thumbs\.db|desktop\.ini)(/|$)|\.(class|pyc|exe|o|obj|pdb|jar)$"
)
_LONG_NAME = re.compile(r"([^/]{80})[^/]+([^/]{40})")


@contextmanager
def opened_zip(path: Path) -> Iterator[tuple[ZipFile, list[ZipInfo]]]:
    """Yields the archive and its members that matter, once the whole listing has been checked."""
    try:
        with ZipFile(path, metadata_encoding="cp866") as archive:
            _check(members := archive.infolist())
            yield archive, [one for one in members if not LEFT_OUT.search(one.filename)]
    except (BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError):
        raise Refusal("this is not a zip archive, or it is damaged or has a password") from None


def _check(members: list[ZipInfo]) -> None:
    size = sum(one.file_size for one in members)
    if len(members) > MAX_FILES or size > MAX_MEGABYTES * MB:
        limit = N_("unpacked, the archive is past the limit of {megabytes} MB and {files} files")
        raise Refusal(limit, megabytes=MAX_MEGABYTES, files=MAX_FILES)
    for one in members:
        one.filename = _readable_name(one.filename)
        if re.search(r"^/.|^[A-Za-z]:/|(^|/)\.\.(/|$)", one.filename):
            path = excerpt(one.filename)
            raise Refusal("the archive has a path that leads outside it: {path}", path=path)


def _readable_name(name: str) -> str:
    """A name that is not marked as UTF-8 has been read in cp866, as a Russian Windows writes it.
    A Mac writes unmarked UTF-8, whose letters then show as pieces of frames, and splits й and ё."""
    if re.search("[─-▐]", name):
        with suppress(UnicodeError):
            name = name.encode("cp866").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    # A long name loses its middle, since in UTF-8 it might be too long for the file system.
    return _LONG_NAME.sub(r"\1\2", name)
