"""Solutions kept between runs. Any failure here only means solving again."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from tiltyard import __version__
from tiltyard.solving.arrays import Array
from tiltyard.store.files import write_whole
from tiltyard.store.home import cache_folder

VERSION = 1
"""Increase this when a solver's answers or their layout change."""
MAX_BYTES = 256 * 2**20


def cached(key: object, compute: Callable[[], Sequence[Array]]) -> Sequence[Array]:
    """Loads or computes the arrays. The repr of `key` must name all that they depend on."""
    digest = hashlib.sha256(repr((__version__, VERSION, key)).encode()).hexdigest()[:32]
    path = Path(cache_folder(), "solutions", f"{digest}.npz")
    # Any error means a miss: a zip file checks its CRC, and damage raises many kinds of error.
    with suppress(Exception), path.open("rb") as file, np.load(file) as stored:
        if stored["digest"] == digest:
            arrays = [stored[f"arr_{index}"] for index in range(stored["count"])]
            with suppress(OSError):
                path.touch()
            return arrays
    fresh = compute()
    if sum(array.nbytes for array in fresh) <= MAX_BYTES // 2:
        with suppress(OSError):
            data = io.BytesIO()
            np.savez(data, *fresh, digest=digest, count=len(fresh))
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
