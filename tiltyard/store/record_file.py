"""A record as JSON: the exported file, and the head of a saved game."""

import base64
import json
from collections.abc import Iterable, Sequence
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.record import VERSION, Record
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_bytes

FORMAT = "tiltyard-record"
COLLECTION, COLLECTION_VERSION = "tiltyard-games", 2
MAX_BYTES = 256 * KIB * KIB
_TYPES: dict[str, type] = {
    "game": str,
    "rules": dict,
    "setup": dict,
    "players": list,
    "seed": int,
    "started": int,
    "moves": list,
    "coached": bool,
    "retried_at": int,
    "branch": str,
    "shared": bool,
    "coach_hidden": bool,
}
_ONLY_IF_SET = ("branch", "shared", "coach_hidden")
_OPTIONAL = ("coached", "retried_at", *_ONLY_IF_SET)


def fields_of(record: Record) -> dict[str, Any]:
    fields = {"format": FORMAT, "version": record.version, **record._asdict()}
    return {name: value for name, value in fields.items() if value or name not in _ONLY_IF_SET}


def to_json(record: Record, hidden: Sequence[str] = ()) -> str:
    """Writes the record with one field a line, which is easy to read and to compare.

    `hidden` are the secret moves that follow. They are encoded, so that a glance cannot read them.
    """
    fields = fields_of(record)
    if hidden:
        fields["hidden"] = base64.b64encode("\n".join(hidden).encode()).decode()
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def collection_to_json(records: Iterable[str]) -> str:
    """Joins records, each as `to_json` wrote it, into one file."""
    games = ",\n".join(map(str.strip, records))
    text = (
        f'{{"format": "{COLLECTION}", "version": {COLLECTION_VERSION}, "games": [\n{games}\n]}}\n'
    )
    if len(text) > MAX_BYTES // 3:  # It must still be readable after PowerShell saves it as UTF-16.
        raise Refusal("there are too many games for one file; copy games.sqlite3, or delete some")
    return text


def from_json(text: str | bytes) -> Record:
    return from_fields(_parsed(text))


def from_fields(fields: Any) -> Record:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal("this is not a Tiltyard record")
    check_version(fields.get("version"), VERSION)
    given = [name for name in _TYPES if name not in _OPTIONAL or fields.get(name) is not None]
    record = Record(**{name: _field(fields, name) for name in given}, version=fields["version"])
    try:
        hidden = base64.b64decode(fields.get("hidden", "")).decode().splitlines()
    except (ValueError, TypeError):
        raise Refusal("the field '{field}' is missing or damaged", field="hidden") from None
    return record._replace(moves=(*record.moves, *hidden))


def read_record(path: str) -> Record:
    with blamed_on(path):
        return from_json(read_bytes(path, MAX_BYTES))


def read_records(path: str) -> list[Record]:
    """Reads one record, or a collection of them."""
    with blamed_on(path):
        fields = _parsed(read_bytes(path, MAX_BYTES))
        if not isinstance(fields, dict) or fields.get("format") != COLLECTION:
            return [from_fields(fields)]
        check_version(fields.get("version"), COLLECTION_VERSION)
        if not isinstance(games := fields.get("games"), list):
            raise Refusal("the field '{field}' is missing or damaged", field="games")
    records = []
    for number, one in enumerate(games, 1):
        with blamed_on(f"{path} #{number}"):
            records.append(from_fields(one))
    return records


def _parsed(text: str | bytes) -> Any:
    if not text.strip():
        raise Refusal("the file is empty")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = Refusal("the record is damaged: this is not valid JSON")
        raise at_line(getattr(error, "lineno", 1), cause) from error


def _field(fields: dict[str, Any], name: str) -> Any:
    value = fields.get(name)
    strays = isinstance(value, list) and not all(isinstance(one, str) for one in value)
    if type(value) is not _TYPES[name] or strays:
        raise Refusal("the field '{field}' is missing or damaged", field=name)
    return tuple(value) if isinstance(value, list) else value
