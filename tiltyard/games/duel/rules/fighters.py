"""A fighter as users write one: [NAME=]STRENGTH/AGILITY/ENDURANCE[:STRATEGY]."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import player_name
from tiltyard.games.duel.rules.parameters import Build

MAX_NAME = 64
_FIGHTER = r"(?:(.*)=)?\s*([0-9]{1,4})/([0-9]{1,4})/([0-9]{1,4})\s*(?::(.+))?"


class Fighter(NamedTuple):
    build: Build
    strategy: str = "random"
    name: str = ""  # Without one, the front end gives its default in the reader's language.

    def __str__(self) -> str:
        return f"{self.build}:{self.strategy}"


def parse_fighter(text: str, strategy: str = "random") -> Fighter:
    found = re.fullmatch(_FIGHTER, text.strip(), re.DOTALL)
    if not found:
        raise Refusal(
            "'{text}' is not a fighter; write [NAME=]STRENGTH/AGILITY/ENDURANCE[:STRATEGY], "
            "such as 4/2/2:berserker",
            text=excerpt(text),
        )
    name = (found[1] or "").strip()
    if len(name) > MAX_NAME:
        raise Refusal("a name can have at most {limit} characters", limit=MAX_NAME)
    return Fighter(Build(*map(int, found.group(2, 3, 4))), player_name(found[5] or strategy), name)


def parse_build(text: str) -> Build:
    return parse_fighter(text).build


def to_setup(fighters: Sequence[Fighter]) -> dict[str, Any]:
    return {"fighters": [{"name": one.name, "build": str(one.build)} for one in fighters]}


def from_setup(setup: Mapping[str, Any]) -> tuple[Fighter, Fighter]:
    try:
        first, second = (
            parse_fighter(one["name"] + "=" + one["build"]) for one in setup["fighters"]
        )
    except (KeyError, TypeError, ValueError) as error:
        raise Refusal("the field '{field}' is missing or damaged", field="fighters") from error
    return first, second
