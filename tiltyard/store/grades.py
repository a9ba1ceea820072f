"""The accuracy of games already reviewed. It is only a cache: what cannot be read is found anew."""

import hashlib
import json
import os
from contextlib import suppress
from typing import Self

from tiltyard import __version__
from tiltyard.core.record import Record
from tiltyard.store.files import write_whole
from tiltyard.store.home import cache_folder

_MAX_GAMES = 5000


class Grades:
    def __init__(self) -> None:
        self._path = os.path.join(cache_folder(), "accuracy.json")
        self._known: dict[str, float | None] = {}
        self._changed = False
        with suppress(OSError, ValueError, AttributeError), open(self._path, "rb") as file:
            stored = json.load(file).items()
            self._known = {k: v for k, v in stored if v is None or (type(v) is float and v <= 100)}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._changed:
            latest = dict(list(self._known.items())[-_MAX_GAMES:])
            with suppress(OSError):
                os.makedirs(cache_folder(), exist_ok=True)
                write_whole(self._path, json.dumps(latest).encode(), durable=False)

    def __contains__(self, record: Record) -> bool:
        return _key(record) in self._known

    def __getitem__(self, record: Record) -> float | None:
        return self._known[_key(record)]

    def __setitem__(self, record: Record, accuracy: float | None) -> None:
        self._known[_key(record)] = accuracy
        self._changed = True


def _key(record: Record) -> str:
    return hashlib.sha256(ascii((__version__, record)).encode()).hexdigest()[:20]
