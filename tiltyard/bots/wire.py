"""Views and refusals as JSON, for the lines that pass between the game and a bot's process."""

import json
import re
from typing import Any

from tiltyard.core.errors import Forfeit, Refusal, excerpt

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_FIELD = re.compile(r"\{(\w+)\}")
_LONGEST_TEXT = 500


def line_of(message: object) -> bytes:
    return _ENCODER.encode(message).encode() + b"\n"


def plain_fields(view: Any) -> dict[str, Any]:
    return {
        name: value._asdict() if hasattr(value, "_asdict") else value
        for name, value in zip(view._fields, view, strict=True)
    }


def plain_refusal(refusal: Refusal) -> list[Any]:
    """Its template and facts are kept apart, so that the game can still translate it."""
    facts = {
        name: plain_refusal(fact) if isinstance(fact, Refusal) else fact
        for name, fact in refusal.facts.items()
    }
    return [isinstance(refusal, Forfeit), refusal.template, facts]


def restored_refusal(plain: Any, depth: int = 0) -> Refusal:
    """Raises ValueError if the data is no refusal, since a bot can write whatever it likes."""
    match plain:
        case [bool(is_forfeit), str(template), dict(facts)] if depth < 4 and _fits(template, facts):
            checked = {
                name: restored_refusal(one, depth + 1) if isinstance(one, list) else _short(one)
                for name, one in facts.items()
            }
            return (Forfeit if is_forfeit else Refusal)(template, **checked)
    raise ValueError(plain)


def _fits(template: str, facts: dict[str, Any]) -> bool:
    """Whether the template has only plain fields, and a fact for each."""
    fields, rest = _FIELD.findall(template), _FIELD.sub("", template)
    is_plain = all(map(str.isidentifier, fields)) and not {"{", "}"} & set(rest)
    is_small = 0 < len(template) < _LONGEST_TEXT and len(fields) < 10
    return is_plain and is_small and set(fields) <= set(facts)


def _short(fact: object) -> object:
    return fact if isinstance(fact, float) else excerpt(fact, _LONGEST_TEXT)
