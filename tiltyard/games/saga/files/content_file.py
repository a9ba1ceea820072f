"""Content files: the saga's own, and a user's, which is laid over it.

A record names the saga's own edition, and holds the figures and words that the user changed, so it
replays whatever becomes of the user's file. A record of version 1 holds all the figures instead.
"""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key
from tiltyard.games.saga.files.checking import at, content_of
from tiltyard.games.saga.rules.content import Content, Words
from tiltyard.i18n.language import LANGUAGES
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text

VERSION = 1
EDITION = 1
MAX_BYTES = 256 * KIB
MAX_TEXT = 300
_DEEPEST = 8
_WORD_KEYS = ("name", "about", "end", "town", "label", "told", "failed")
_HELD = ("content_version", "content", "words")
_KEY = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:{_KEY}\.){{{2 * _DEEPEST}}}")
_BUILT_IN = Path(__file__).parent.parent / "saga.toml"


class Edition(NamedTuple):
    figures: Mapping[str, Any]
    words: Words

    def as_setup(self) -> dict[str, Any]:
        known = built_in().words
        own = {place: text for place, text in self.words.items() if known.get(place) != text}
        return shortened({"content_version": VERSION, "content": self.figures, "words": own})


@cache
def built_in() -> Edition:
    return _edition(tomllib.loads(_BUILT_IN.read_text(encoding="utf-8")))


def read_edition(path: str) -> Edition:
    with needing_libraries(), blamed_on(path):
        base, own = built_in(), _edition(_parsed(read_text(path, MAX_BYTES)))
        figures = _laid_over(base.figures, own.figures)
        words = {**base.words, **own.words}
        for place in _needed_words(content_of(figures)):
            if place not in words:
                with at(place.rpartition(".")[0]):
                    raise Refusal("the key '{key}' is missing", key=place.rpartition(".")[2])
        return Edition(figures, words)


def content_in(setup: Mapping[str, Any]) -> Content:
    is_named = "edition" in setup
    if is_named:
        check_version(setup["edition"], EDITION)
    else:
        check_version(setup.get("content_version"), VERSION)
    with at("content"):
        _check_depth(figures := setup.get("changes", {}) if is_named else setup.get("content"))
        if is_named and isinstance(figures, dict):
            figures = _laid_over(built_in().figures, figures)
        return _content(json.dumps(figures))


def shortened(setup: Mapping[str, Any]) -> dict[str, Any]:
    """Names the edition, and keeps only what differs from it."""
    if "edition" in setup:
        return dict(setup)
    content = content_in(setup)
    own = {"changes": _changes(built_in().figures, setup["content"]), "words": setup.get("words")}
    short = {"edition": EDITION, **{key: one for key, one in own.items() if one}}
    short |= {key: one for key, one in setup.items() if key not in _HELD}
    return short if _is_same(content_in(short), content) else dict(setup)


def words_in(setup: Mapping[str, Any]) -> Words:
    if not isinstance(own := setup.get("words", {}), dict):
        raise Refusal("the field '{field}' is missing or damaged", field="words")
    return {**built_in().words, **{place: _text(one, place) for place, one in own.items()}}


@lru_cache(maxsize=16)
def _is_same(one: Content, other: Content) -> bool:
    """They are compared as text, because the order of the entries decides the draws too."""
    return repr(vars(one)) == repr(vars(other))


def _changes(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """What must be laid over the base to give the user's own figures."""
    found: dict[str, Any] = {
        key: False for key, one in base.items() if key not in own and isinstance(one, dict)
    }
    for key, value in own.items():
        if isinstance(base.get(key), dict) and isinstance(value, dict):
            found |= {key: inner} if (inner := _changes(base[key], value)) else {}
        elif key not in base or base[key] != value:
            found[key] = value
    return found


def _check_depth(value: object) -> None:
    level = [value]
    for _depth in range(_DEEPEST + 1):
        parts = (
            one.values() if isinstance(one, dict) else one
            for one in level
            if isinstance(one, dict | list)
        )
        level = [part for several in parts for part in several]
    if level:
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal("keys and lists can be nested at most {limit} deep", limit=_DEEPEST)


@lru_cache(maxsize=16)
def _content(figures: str) -> Content:
    """Equal figures give the very same content, and so share all that is worked out for it."""
    return content_of(json.loads(figures))


def _parsed(text: str) -> dict[str, Any]:
    if deep := _DEEP_KEY.search(text):  # The memory that tomllib needs grows with depth squared.
        raise at_line(text.count("\n", 0, deep.start()) + 1, _too_deep())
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


def _edition(written: dict[str, Any]) -> Edition:
    _check_depth(written)
    with at("version"):
        check_version(written.pop("version", VERSION), VERSION)
    if (game := written.pop("game", "saga")) not in ("saga", "campaign"):
        other = {"found": excerpt(game), "game": "saga"}
        raise Refusal("these rules are for '{found}', not for '{game}'", **other)
    words: dict[str, Mapping[str, str]] = {}

    def figures(table: dict[str, Any], path: tuple[str, ...]) -> dict[str, Any]:
        kept = {}
        for key, value in table.items():
            place = ".".join((*path, key))
            if key in _WORD_KEYS and len(path) in (2, 4):
                words[place] = _text(value, place)
            elif isinstance(value, dict):
                kept[key] = figures(value, (*path, key))
            else:
                kept[key] = value
        return kept

    return Edition(figures(written, ()), words)


def _text(value: object, place: str) -> Mapping[str, str]:
    """One text serves every language that has none of its own."""
    texts: dict[str, Any] = value if isinstance(value, dict) and value else {"en": value}
    with at(excerpt(place, 80)):
        for language, text in texts.items():
            if language not in LANGUAGES:
                raise unknown_key(language, LANGUAGES)
            if not isinstance(text, str) or not 0 < len(text.strip()) <= MAX_TEXT:
                raise Refusal("it must be text of 1 to {limit} characters", limit=MAX_TEXT)
    return {language: texts.get(language) or next(iter(texts.values())) for language in LANGUAGES}


def _laid_over(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, and `false` in a table's place removes it."""
    merged = dict(base)
    for key, value in own.items():
        if isinstance(base.get(key), dict) and isinstance(value, dict):
            merged[key] = _laid_over(base[key], value)
        elif isinstance(base.get(key), dict) and value is False:
            del merged[key]
        else:
            merged[key] = value
    return merged


def _needed_words(content: Content) -> Iterator[str]:
    named = ("rungs", "chapters", "champions", "rivals", "monsters", "items", "gamblers")
    for section in (*named, "events", "camps"):
        yield from (f"{section}.{name}.name" for name in getattr(content, section))
    yield from (f"chapters.{name}.town" for name in content.chapters)
    for section, events in (("events", content.events), ("camps", content.camps)):
        for name, event in events.items():
            yield from (f"{section}.{name}.choices.{key}.label" for key in event.choices)
