"""Parses a user's TOML, and turns its faults into refusals that name the line."""

import re
import tomllib
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.store.files import at_line

MAX_DEPTH = 8
_KEY = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:{_KEY}\.){{{2 * MAX_DEPTH}}}")


def parse_toml(text: str) -> dict[str, Any]:
    # A key of many parts is refused first, since tomllib's memory grows with their number squared.
    if deep := _DEEP_KEY.search(text):
        raise at_line(text.count("\n", 0, deep.start()) + 1, too_deep())
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        cause = Refusal(
            "this is not valid TOML; write key = value, with text in quotes and a list in brackets"
        )
        if str(error).startswith(("Cannot", "Duplicate")):
            cause = Refusal("this key or section is given twice")
        raise at_line(int(place[1]) if place else text.rstrip().count("\n") + 1, cause) from error


def too_deep() -> Refusal:
    return Refusal("keys and lists can be nested at most {limit} deep", limit=MAX_DEPTH)
