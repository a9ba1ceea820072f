"""Packs a record into the part of a link after the #. An unfinished game's link is a challenge."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from tiltyard.core.errors import Refusal
from tiltyard.core.match import FORFEIT, Match
from tiltyard.core.record import Record
from tiltyard.session.spec import Games, spec_of
from tiltyard.store.files import check_version
from tiltyard.store.record_file import fields_of, from_fields

VERSION = 2
MAX_LENGTH = 8000  # Messengers and browsers cut longer links.
_MAX_UNPACKED = 200_000
_FIRST_CODE = ord("#")  # A move is written as one character, for its place among the legal ones.
# zlib refers to this text instead of repeating it. Links that were sent need it byte for byte.
_DICTIONARY = (
    b'{"chips":120,"chip_value":1000,"deck_size":30,"deck":[0,0,0],"max_opening":10,"surprise_ch'
    b'ance":0.3,"alms":5,"super_stake":1000000}{"lives":10,"attack":10,"kills":10,"turn_limit":0'
    b',"monster_weight":1,"apple_weight":1,"sword_weight":1,"monster_lives":[5,30],"monster_atta'
    b'ck":[5,30],"apple_lives":[5,30],"sword_attack":[5,30],"inclusive":false}{"health":12,"poin'
    b'ts":8,"stat_range":[1,5],"strike_cost":1.0,"half_cost":0.5,"block_cost":0.5,"recovery":1.0'
    b',"half_share":0.5,"round_limit":10000,"clash_chance":0.03,"strike_miss":0.0,"half_miss":0.'
    b'0,"strike_pierce":0.5,"block_riposte":0.0,"build_health":{"1/2/5":27,"1/3/4":27,"1/4/3":27'
    b',"1/5/2":27,"2/1/5":13,"2/2/4":13,"2/3/3":13,"2/4/2":15,"2/5/1":18,"3/1/4":9,"3/2/3":9,"3/'
    b'3/2":10,"3/4/1":13,"4/1/3":8,"4/2/2":9,"4/3/1":11,"5/1/2":7,"5/2/1":10}}{"health":12,"poin'
    b'ts":8,"stat_range":[1,5],"strike_cost":1.0,"half_cost":0.5,"block_cost":0.5,"recovery":1.0'
    b',"half_share":0.5,"round_limit":10000,"clash_chance":0.5,"strike_miss":0.0,"half_miss":0.0'
    b',"strike_pierce":0.0,"block_riposte":0.0,"build_health":{}}"fighters":[{"name":"","build":'
    b'"3/3/2"},{"name":"","build":"4/2/2"}]},"perfect","trickster","master"{"link":2,"record":{"'
    b'format":"tiltyard-record","version":2,"game":"saga","rules":{"rung":1,"own_content":false}'
    b',"setup":{"edition":1,"daily":"2027-01-01"},"players":["human","gamblers"],"seed":20270101'
    b',"started":0,"moves":[],"coached":false,"retried_at":null},"moves":"","check":0}'
)


def to_link(games: Games, record: Record) -> str | None:
    """Returns None if the game is too long for a link."""
    spec = spec_of(games, record)
    match, codes = Match(spec.game_of(record)), []
    for move in record.moves:
        options = _options(match)
        list(match.replay([move]))
        codes.append(chr(_FIRST_CODE + options.index(move)))
    head = spec.shortened(record)._replace(moves=(), shared=False, coach_hidden=False)
    fields = {"link": VERSION, "record": fields_of(head), "moves": "".join(codes)}
    text = json.dumps(fields | {"check": _checksum(record.moves)}, separators=(",", ":"))
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    link = base64.urlsafe_b64encode(packer.compress(text.encode()) + packer.flush()).rstrip(b"=")
    return link.decode() if len(link) <= MAX_LENGTH and len(text) <= _MAX_UNPACKED else None


def challenge(record: Record) -> Record:
    """Returns the game at its start, or a retry at the move from which its seed applies."""
    terms = record._replace(moves=record.moves[: record.retried_at or 0], started=0, branch="")
    return terms._replace(coached=False, coach_hidden=False, shared=False)


def from_link(games: Games, link: str) -> Record:
    fields = _unpacked(link)
    if not isinstance(fields, dict) or "link" not in fields:
        return from_fields(fields)  # A link of version 1 is a whole record.
    check_version(fields["link"], VERSION)
    record = from_fields(fields.get("record"))
    if not isinstance(codes := fields.get("moves"), str):
        raise _damaged()
    match = Match(spec_of(games, record).game_of(record))
    for code in codes:
        if not 0 <= (place := ord(code) - _FIRST_CODE) < len(options := _options(match)):
            raise _damaged()
        list(match.replay([options[place]]))
    if fields.get("check") != _checksum(match.moves):
        raise _damaged()
    return record._replace(moves=tuple(match.moves))


def _unpacked(link: str) -> Any:
    link = unquote(unquote(link))  # A messenger, and then a redirect, may each have encoded it.
    too_long = Refusal("it is longer than a game's link can be")
    if len(link) > MAX_LENGTH:
        raise too_long
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(link + "=="), _MAX_UNPACKED + 1)
        if unpacker.eof:
            return json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        raise _damaged() from None
    raise too_long if len(data) > _MAX_UNPACKED else _damaged()


def _options(match: Match[Any, Any]) -> list[str]:
    """Returns the legal moves, sorted so that a link does not depend on the order of a menu."""
    return [*sorted(match.game.legal_moves(match.state)), FORFEIT]


def _checksum(moves: Sequence[str]) -> int:
    return zlib.crc32("\n".join(moves).encode())


def _damaged() -> Refusal:
    return Refusal("it is damaged, or was cut short; ask for it again")
