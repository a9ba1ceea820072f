"""Views and refusals as JSON, for the lines that pass between the game and a bot's process."""

import json
from functools import cache
from typing import Any, get_args

from tiltyard.core.errors import Forfeit, Refusal

_LIST_FIELDS = {"rules", "map", "here.bites"}  # Anywhere else, a view has tuples.


def line_of(message: object) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def plain_fields(view: Any, known: Any = None) -> dict[str, Any]:
    """The view's fields, but for those that it shares with a view that the bot has `known`."""
    return {
        name: value._asdict() if hasattr(value, "_asdict") else value
        for place, (name, value) in enumerate(zip(view._fields, view, strict=True))
        if known is None or value is not known[place]
    }


def restored_field(view_type: type, name: str, value: Any) -> Any:
    """A field as it was before `plain_fields` and JSON."""
    record = _record_type(view_type, name)
    return record(**value) if record and value else _with_tuples(name, value)


@cache
def _record_type(view_type: type, name: str) -> Any:
    declared = view_type.__annotations__[name]
    return next((one for one in (declared, *get_args(declared)) if hasattr(one, "_fields")), None)


def _with_tuples(place: str, value: Any) -> Any:
    if place in _LIST_FIELDS:
        return value
    if type(value) is list:
        return tuple([one if type(one) is str else _with_tuples(place, one) for one in value])
    if type(value) is dict:
        return {key: _with_tuples(f"{place}.{key}", one) for key, one in value.items()}
    return value


def plain_refusal(refusal: Refusal) -> list[Any]:
    """Its template and facts are kept apart, so that the game can still translate it."""
    facts = {
        name: plain_refusal(fact) if isinstance(fact, Refusal) else fact
        for name, fact in refusal.facts.items()
    }
    return [isinstance(refusal, Forfeit), refusal.template, facts]


def restored_refusal(plain: list[Any]) -> Refusal:
    is_forfeit, template, facts = plain
    inner = {name: restored_refusal(one) for name, one in facts.items() if isinstance(one, list)}
    return (Forfeit if is_forfeit else Refusal)(template, **facts | inner)
