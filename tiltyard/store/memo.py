"""Figures cached between runs in a JSON file. What cannot be read is computed again."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tiltyard import __version__
from tiltyard.store.files import write_whole
from tiltyard.store.home import cache_folder


@contextmanager
def memo(name: str, limit: int) -> Iterator[dict[str, Any]]:
    """Yields the stored entries, and writes back the latest `limit` if they have changed."""
    path = os.path.join(cache_folder(), f"{name}.json")
    stored = _read(path)
    entries = dict(stored)
    try:
        yield entries
    finally:
        if entries != stored:
            with suppress(OSError):
                os.makedirs(cache_folder(), exist_ok=True)
                body = json.dumps(dict(list(entries.items())[-limit:])).encode()
                write_whole(path, _with_checksum(body), durable=False)


def _read(path: str) -> dict[str, Any]:
    with suppress(OSError), open(path, "rb") as file:
        data = file.read()
        body = data.partition(b", ")[2][:-1]
        if data == _with_checksum(body):
            return dict(json.loads(body))
    return {}


def _with_checksum(body: bytes) -> bytes:
    """Adds a checksum, so that readers need not validate the content."""
    return b"[%d, %s]" % (zlib.crc32(__version__.encode() + body), body)
