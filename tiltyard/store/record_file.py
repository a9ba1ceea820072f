"""A record as JSON: the exported file, and the head of a saved game."""

import json
from collections.abc import Iterable
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.record import VERSION, Record
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text

FORMAT = "tiltyard-record"
COLLECTION, COLLECTION_VERSION = "tiltyard-games", 1
MAX_BYTES = 16 * KIB * KIB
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
}
_OPTIONAL = ("coached", "retried_at")


def to_json(record: Record) -> str:
    """Writes the record with one field a line, which is easy to read and to compare."""
    fields = {"format": FORMAT, "version": record.version, **record._asdict()}
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def collection_to_json(records: Iterable[Record]) -> str:
    games = ",\n".join(to_json(record).strip() for record in records)
    return (
        f'{{"format": "{COLLECTION}", "version": {COLLECTION_VERSION}, "games": [\n{games}\n]}}\n'
    )


def from_json(text: str) -> Record:
    return from_fields(_parsed(text))


def from_fields(fields: Any) -> Record:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal("this is not a Tiltyard record")
    check_version(fields.get("version"), VERSION)
    given = [name for name in _TYPES if name not in _OPTIONAL or fields.get(name) is not None]
    return Record(**{name: _field(fields, name) for name in given}, version=fields["version"])


def read_record(path: str) -> Record:
    with blamed_on(path):
        return from_json(read_text(path, MAX_BYTES))


def read_records(path: str) -> list[Record]:
    """Reads one record, or a collection of them."""
    with blamed_on(path):
        fields = _parsed(read_text(path, MAX_BYTES))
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


def _parsed(text: str) -> Any:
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
