"""Turns a content file's tables into `Content`. An error names its place by the keys to it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from inspect import Parameter, signature
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key, unknown_name
from tiltyard.games.saga.art import HEAD_WIDTH, MONSTERS
from tiltyard.games.saga.rules.content import BASIC_MOVES, Content, MoveName, Option, Rival
from tiltyard.games.saga.rules.maps import names
from tiltyard.games.saga.rules.moves import Triggers
from tiltyard.games.saga.rules.run import LANES
from tiltyard.session.sprites import PALETTE

_MOST_IN_TURN = 16  # The work of solving a duel grows with the square of this.
_EFFECT = range(-200, 201)
_NAME = r"[a-z][a-z0-9_]{0,23}"  # A key becomes a word of a move, so it must be simple.
_OTHER_MOVES = ("forfeit", "finish", "again", "hit", "heave", "guard", "flee", "house", "decline")


def content_of(figures: object) -> Content:
    content: Content = made(Content, figures, "")
    _check_maps(content)
    _check_rivals(content)
    _check_techniques(content)
    for name, monster in content.monsters.items():
        check_known(f"monsters.{name}.figure", monster.figure, MONSTERS)
    for place, option in choices_in(content):
        for part, result in (("then", option.then), ("otherwise", option.otherwise)):
            if result.item:
                check_known(f"{place}.{part}.item", result.item, content.items)
            if result.fight:
                check_known(f"{place}.{part}.fight", result.fight, content.monsters)
    return content


def choices_in(content: Content) -> Iterator[tuple[str, Option]]:
    """Every choice of every event and camp, with its place in the file."""
    for section, events in (("events", content.events), ("camps", content.camps)):
        for name, event in events.items():
            for key, option in event.choices.items():
                yield f"{section}.{name}.choices.{key}", option


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place, unless it is the whole file, before any refusal that is raised inside."""
    try:
        yield
    except Refusal as cause:
        raise Refusal("{place}: {cause}", place=place, cause=cause) if place else cause from None


def made(kind: Any, value: Any, place: str) -> Any:
    """Checks a value against a type of `content.py`, and builds an object of that type."""
    kind, *notes = get_args(kind) if get_origin(kind) is Annotated else [kind]
    limits = next((note for note in notes if isinstance(note, range)), None)
    origin, inner = get_origin(kind), get_args(kind)
    if origin is tuple and inner[0] == MoveName and isinstance(value, str):
        value = value.split()  # A habit's moves are written as one string.
    with at(place):
        _check(kind, limits, value)
    if origin is tuple:
        return tuple(made(inner[0], one, f"{place}[{n}]") for n, one in enumerate(value, 1))
    if origin is Mapping:
        return {key: made(inner[1], one, f"{place}.{key}") for key, one in value.items()}
    if isinstance(value, dict):
        hints, within = _fields(kind)[0], f"{place}." if place else ""
        return kind(**{key: made(hints[key], one, within + key) for key, one in value.items()})
    return value


def _check(kind: Any, limits: range | None, value: Any) -> None:
    """Checks the value itself, and not yet what it holds."""
    origin, shown = get_origin(kind), excerpt(repr(value))
    if kind is bool:
        if not isinstance(value, bool):
            raise Refusal("it must be true or false, not {value}", value=shown)
    elif kind is int:
        limits = limits or _EFFECT
        if type(value) is not int or value not in limits:
            facts = {"low": limits[0], "high": limits[-1], "value": shown}
            raise Refusal("it must be a whole number from {low} to {high}, not {value}", **facts)
    elif kind is str or origin is Literal:
        if not isinstance(value, str):
            raise Refusal("it must be text in quotes, not {value}", value=shown)
        if origin and value not in get_args(kind):
            raise unknown_name(value, filter(None, get_args(kind)))
    elif origin is tuple and not isinstance(value, list):
        raise Refusal("it must be a list in brackets, not {value}", value=shown)
    elif origin is not tuple and not isinstance(value, dict):
        raise Refusal("it must be a table of keys, not {value}", value=shown)
    elif limits and len(value) not in limits:
        facts = {"low": limits[0], "high": limits[-1], "value": len(value)}
        raise Refusal("it must have from {low} to {high} entries, not {value}", **facts)
    elif origin is not tuple:
        _check_keys(kind, value)


def _check_keys(kind: Any, table: dict[str, Any]) -> None:
    is_mapping = get_origin(kind) is Mapping
    known = get_args(get_args(kind)[0]) if is_mapping else _fields(kind)[0]
    for key in table:
        if known and key not in known:
            raise unknown_key(key, known)
        if not re.fullmatch(_NAME, key):
            raise Refusal(
                "'{key}' cannot be a key; use up to 24 small Latin letters, digits and _",
                key=excerpt(key),
            )
    for key in () if is_mapping else _fields(kind)[1]:
        if key not in table:
            raise Refusal("the key '{key}' is missing", key=key)


@cache
def _fields(kind: type) -> tuple[dict[str, Any], list[str]]:
    """The type of each field, and the fields that have no default."""
    parameters = signature(kind).parameters.values()
    needed = [one.name for one in parameters if one.default is Parameter.empty]
    return get_type_hints(kind, include_extras=True), needed


def check_known(place: str, name: str, known: Mapping[str, object]) -> None:
    with at(place):
        if name not in known:
            raise unknown_name(name, known)


def _check_maps(content: Content) -> None:
    for number, (name, chapter) in enumerate(content.chapters.items()):
        with at(f"chapters.{name}.places"):
            if (count := sum(chapter.places.values())) < (needed := LANES * chapter.days):
                facts = {"count": count, "needed": needed}
                raise Refusal("the map needs {needed} places, and these make {count}", **facts)
            for kind, count in chapter.places.items():
                if count and not names(content, number, kind):
                    raise Refusal("this chapter has nothing of the kind '{kind}'", kind=kind)


def _check_techniques(content: Content) -> None:
    techniques = content.techniques
    for name, technique in techniques.items():
        with at(f"techniques.{name}"):
            if name in (*BASIC_MOVES, *_OTHER_MOVES, *content.items):
                raise Refusal("an item or another move has this key too")
        for key, amount in technique.effects._asdict().items():
            with at(f"techniques.{name}.effects"):
                if amount and key not in Triggers._fields:
                    raise unknown_key(key, Triggers._fields)
    # A knight must always be able to rest, so no item may replace that move.
    carried = {name: one for name, one in techniques.items() if one.like != "rest"}
    slots: dict[str, str] = {}
    for name, item in content.items.items():
        if item.technique:
            check_known(place := f"items.{name}.technique", item.technique, carried)
            like = carried[item.technique].like
            with at(place):
                if (slot := slots.setdefault(like, item.slot)) != item.slot:
                    raise Refusal(
                        "items of the slot '{slot}' replace '{move}' too", slot=slot, move=like
                    )
    with at("items"):
        if not content.common_items():
            raise Refusal("at least one must not be rare")


def _check_moves(place: str, rival: Rival, content: Content) -> None:
    moves = dict.fromkeys((*BASIC_MOVES, *content.techniques))
    for key, habit in (("habit", rival.habit), ("cornered", rival.cornered)):
        with at(f"{place}.{key}"):
            if rival.in_turn and sum(len(set(entry)) for entry in habit) > _MOST_IN_TURN:
                raise Refusal("a habit in turn may have {limit} moves in all", limit=_MOST_IN_TURN)
        for row, entry in enumerate(habit, 1):
            for column, name in enumerate(entry, 1):
                check_known(f"{place}.{key}[{row}][{column}]", name, moves)
    for tell, deed in rival.feints.items():
        check_known(f"{place}.feints", tell, moves)
        check_known(f"{place}.feints.{tell}", deed, moves)
    if rival.teaches:
        check_known(f"{place}.teaches", rival.teaches, content.techniques)


def _check_rivals(content: Content) -> None:
    letters = "".join(PALETTE)
    for section, rivals in (("rivals", content.rivals), ("champions", content.champions)):
        for name, rival in rivals.items():
            _check_moves(f"{section}.{name}", rival, content)
            with at(f"{section}.{name}"):
                if section == "rivals" and name in content.champions:
                    raise Refusal("a champion has this key too")
                if not rival.habit:
                    raise Refusal("the key '{key}' is missing", key="habit")
                rows = (re.fullmatch(f"[.{letters}]{{{HEAD_WIDTH}}}", row) for row in rival.head)
                if not (all(rows) and re.fullmatch(f"[{letters}]{{2}}", rival.colours)):
                    raise Refusal(
                        "colours takes two of the letters {letters}, and each row of head takes "
                        "{width} of them or dots",
                        letters=letters,
                        width=HEAD_WIDTH,
                    )
