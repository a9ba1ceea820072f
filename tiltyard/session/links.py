"""A record as the part of a link after the #. One without moves is a challenge."""

import base64
import zlib

from tiltyard.core.errors import Refusal
from tiltyard.core.record import Record
from tiltyard.store.record_file import from_json, to_json

MAX_LENGTH = 8000  # Messengers and browsers cut longer links.
_MAX_UNPACKED = 200_000


def to_link(record: Record) -> str | None:
    """Returns None if the game is too long for a link."""
    data = to_json(record).encode()
    link = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return link if len(link) <= MAX_LENGTH and len(data) <= _MAX_UNPACKED else None


def challenge(record: Record) -> Record:
    return record._replace(moves=(), started=0, coached=False, retried_at=None)


def from_link(link: str) -> Record:
    too_long = Refusal("it is longer than a game's link can be")
    damaged = Refusal("it is damaged, or was cut short; ask for it again")
    if len(link) > MAX_LENGTH:
        raise too_long
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(link + "=="), _MAX_UNPACKED + 1)
        text = data.decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if not unpacker.eof:
        raise too_long if len(data) > _MAX_UNPACKED else damaged
    return from_json(text)
