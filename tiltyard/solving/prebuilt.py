"""Solutions that are found when the site is built, since a browser has neither NumPy nor HiGHS."""

import io
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress

Solvers = Mapping[str, Callable[[], "array[float]"]]
"""For each solution's name, the function that finds it."""

fetch: Callable[[str], bytes] | None = None
"""In the browser, this gets an archive of solutions from the site."""


def solution(archive_name: str, name: str, solve: Callable[[], Sequence[float]]) -> Sequence[float]:
    """Calls `solve`, except in the browser."""
    if not fetch:
        return solve()
    try:
        return _unpacked(_opened(fetch, archive_name).read(name))
    except KeyError:
        raise Refusal(
            "in the browser only the presets of this game are solved; the terminal edition solves "
            "any rules"
        ) from None


def archive(solvers: Solvers, progress: Progress) -> bytes:
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as packed:
        for done, (name, solve) in enumerate(solvers.items(), 1):
            with packed.open(name, "w") as entry:  # `open` stores no date, unlike `writestr`.
                entry.write(_packed(solve()))
            progress(done / len(solvers))
    return data.getvalue()


def _packed(table: "array[float]") -> bytes:
    """The type's letter, then every number's first byte, and so on: this compresses far better."""
    data, size = table.tobytes(), table.itemsize
    return table.typecode.encode() + b"".join(data[place::size] for place in range(size))


def _unpacked(packed: bytes) -> Sequence[float]:
    letter: Any = chr(packed[0])
    data, size = bytearray(len(packed) - 1), array(letter).itemsize
    count = len(data) // size
    for place in range(size):
        data[place::size] = packed[1 + place * count : 1 + (place + 1) * count]
    return memoryview(data).cast(letter)


@cache
def _opened(source: Callable[[str], bytes], name: str) -> ZipFile:
    return ZipFile(io.BytesIO(source(name)))
