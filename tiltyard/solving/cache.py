"""Solutions kept between runs. Any failure here only means solving again."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from tiltyard import __version__
from tiltyard.store.files import write_whole
from tiltyard.store.home import cache_folder

VERSION = 4
"""Increase this when a solver's answers or their layout change."""
MAX_BYTES = 256 * 2**20


def cached(key: object, compute: Callable[[], Sequence[memoryview]]) -> Sequence[memoryview]:
    """Loads or computes flat tables. The repr of `key` must name all that they depend on."""
    digest = hashlib.sha256(repr((__version__, VERSION, key)).encode()).hexdigest()[:32]
    path = Path(cache_folder(), "solutions", f"{digest}.zip")
    # Any error means a miss: a zip file checks its CRC, and damage raises many kinds of error.
    with suppress(Exception), ZipFile(path) as stored:
        formats: Any = stored.read(digest).decode()  # Each table's type of number has a letter.
        tables = [
            memoryview(bytearray(stored.read(str(index)))).cast(letter)
            for index, letter in enumerate(formats)
        ]
        with suppress(OSError):
            path.touch()
        return tables
    fresh = compute()
    if sum(table.nbytes for table in fresh) <= MAX_BYTES // 2:
        with suppress(OSError):
            with ZipFile(data := io.BytesIO(), "w") as archive:
                archive.writestr(digest, "".join(table.format for table in fresh))
                for index, table in enumerate(fresh):
                    archive.writestr(str(index), table.cast("B"))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(path), data.getbuffer(), durable=False)
            _trim(path.parent)
    return fresh


def _trim(folder: Path) -> None:
    """Delete the least recently used files, until the rest fit."""
    total = 0
    for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime_ns):
        total += path.stat().st_size
        if total > MAX_BYTES:
            path.unlink()
