"""A record as JSON: the exported file, and the head of a saved game."""

import json
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.record import VERSION, Record
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text

FORMAT = "tiltyard-record"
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


def from_json(text: str) -> Record:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = Refusal("the record is damaged: this is not valid JSON")
        raise at_line(getattr(error, "lineno", 1), cause) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal("this is not a Tiltyard record")
    check_version(fields.get("version"), VERSION)
    given = [name for name in _TYPES if name not in _OPTIONAL or fields.get(name) is not None]
    return Record(**{name: _field(fields, name) for name in given}, version=fields["version"])


def read_record(path: str) -> Record:
    with blamed_on(path):
        return from_json(read_text(path, MAX_BYTES))


def _field(fields: dict[str, Any], name: str) -> Any:
    value = fields.get(name)
    strays = isinstance(value, list) and not all(isinstance(one, str) for one in value)
    if type(value) is not _TYPES[name] or strays:
        raise Refusal("the field '{field}' is missing or damaged", field=name)
    return tuple(value) if isinstance(value, list) else value
