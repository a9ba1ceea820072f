"""Content files: the saga's editions, and a user's file, which is laid over one of them.

A file's version is the number of that edition. A record names the edition, and holds the figures
and words that the user changed, so it replays whatever becomes of the user's file. A record of
version 1 holds all the figures instead.
"""

import json
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key
from tiltyard.games.saga.files.checking import at, choices_in, content_of
from tiltyard.games.saga.rules.content import Content, Words
from tiltyard.i18n.language import LANGUAGES
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.files import KIB, blamed_on, check_version, read_text
from tiltyard.store.toml_text import MAX_DEPTH, parse_toml, too_deep

EDITION = 2
MAX_BYTES = 256 * KIB
MAX_TEXT = 300
_WORDS = {  # The keys that hold text and not figures, in the entries of each section.
    "rungs": ("name",),
    "chapters": ("name", "town"),
    "champions": ("name", "about", "end"),
    "rivals": ("name", "about", "end"),
    "monsters": ("name", "end"),
    "items": ("name",),
    "techniques": ("name",),
    "handicaps": ("name",),
    "gamblers": ("name", "about"),
    "events": ("name", "about"),
    "camps": ("name", "about"),
}
_CHOICE_WORDS = ("label", "told", "failed")
# A setup has these keys if it holds all the figures, and names no edition.
_WHOLE_KEYS = ("content_version", "content", "words")
_FOLDER = Path(__file__).parent.parent


class Edition(NamedTuple):
    number: int
    figures: Mapping[str, Any]
    words: Words

    def as_setup(self) -> dict[str, Any]:
        base = built_in(self.number)
        own = {place: text for place, text in self.words.items() if base.words.get(place) != text}
        return _short(base, self.figures, own) or {
            "content_version": self.number,
            "content": self.figures,
            "words": own,
        }


@cache
def built_in(number: int = EDITION) -> Edition:
    """An earlier edition's file has only those words that the latest lacks, or has changed."""
    name = "saga.toml" if number == EDITION else f"edition_{number}.toml"
    found = _edition(tomllib.loads((_FOLDER / name).read_text(encoding="utf-8")))
    return found if number == EDITION else found._replace(words={**built_in().words, **found.words})


def read_edition(path: str) -> Edition:
    with needing_libraries(), blamed_on(path):
        own = _edition(parse_toml(read_text(path, MAX_BYTES)))
        base = built_in(own.number)
        figures = _laid_over(base.figures, own.figures)
        words = {**base.words, **own.words}
        content = content_of(figures)
        _check_named(content, words)
        _check_met(content, _changes(base.figures, figures).get("monsters", {}))
        return Edition(own.number, figures, words)


def edition_in(setup: Mapping[str, Any]) -> Edition:
    """The built-in edition that a record's content starts from."""
    check_version(number := setup.get("edition", setup.get("content_version")), EDITION)
    return built_in(number)


def content_in(setup: Mapping[str, Any]) -> Content:
    """The content that a record's setup names or holds."""
    base, is_named = edition_in(setup), "edition" in setup
    with at("content"):
        _check_depth(figures := setup.get("changes", {}) if is_named else setup.get("content"))
        if is_named and isinstance(figures, dict):
            figures = _laid_over(base.figures, figures)
        return _content(json.dumps(figures))


def shortened(setup: Mapping[str, Any]) -> dict[str, Any]:
    """A record's setup that names the edition, and keeps only what differs from it."""
    if "edition" in setup:
        return dict(setup)
    content_in(setup)  # This refuses a damaged record.
    short = _short(edition_in(setup), setup["content"], setup.get("words"))
    rest = {key: one for key, one in setup.items() if key not in _WHOLE_KEYS}
    return short | rest if short else dict(setup)


def words_in(setup: Mapping[str, Any]) -> Words:
    if not isinstance(own := setup.get("words", {}), dict):
        raise Refusal("the field '{field}' is missing or damaged", field="words")
    return {**edition_in(setup).words, **{place: _text(one, place) for place, one in own.items()}}


def _short(base: Edition, figures: Mapping[str, Any], words: object) -> dict[str, Any]:
    """A setup that names the edition. It is empty if that would give another order of entries."""
    own = {"changes": _changes(base.figures, figures), "words": words}
    short = {"edition": base.number, **{key: one for key, one in own.items() if one}}
    return short if _is_same(content_in(short), _content(json.dumps(figures))) else {}


@lru_cache(maxsize=16)
def _is_same(one: Content, other: Content) -> bool:
    """Compares two contents as text, because the order of their entries decides the draws."""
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


def _check_depth(value: object, depth: int = 0) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _check_depth(part, depth + 1)


@lru_cache(maxsize=16)
def _content(figures: str) -> Content:
    """Equal figures give the same object, so that they share the caches that it is a key of."""
    return content_of(json.loads(figures))


def _edition(written: dict[str, Any]) -> Edition:
    """Parts a file's tables into figures and words."""
    _check_depth(written)
    with at("version"):
        check_version(number := written.pop("version", 1), EDITION)
    if (game := written.pop("game", "saga")) != "saga":
        other = {"found": excerpt(game), "game": "saga"}
        raise Refusal("these rules are for '{found}', not for '{game}'", **other)
    words: dict[str, Mapping[str, str]] = {}

    def figures(table: dict[str, Any], path: tuple[str, ...]) -> dict[str, Any]:
        kept, texts = {}, _WORDS.get(path[0], ()) if len(path) == 2 else ()
        for key, value in table.items():
            place = ".".join((*path, key))
            if key in texts or (key in _CHOICE_WORDS and path[2:-1] == ("choices",)):
                words[place] = _text(value, place)
            elif isinstance(value, dict):
                kept[key] = figures(value, (*path, key))
            else:
                kept[key] = value
        return kept

    return Edition(number, figures(written, ()), words)


def _text(value: object, place: str) -> Mapping[str, str]:
    """Checks a text, and gives it for every language. One that is left out gets the first."""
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


def _check_named(content: Content, words: Words) -> None:
    needed = [f"{section}.{key}.name" for section in _WORDS for key in getattr(content, section)]
    needed += (f"chapters.{key}.town" for key in content.chapters)
    needed += (f"{place}.label" for place, _option in choices_in(content))
    for place, _dot, key in (one.rpartition(".") for one in needed if one not in words):
        with at(place):
            raise Refusal("the key '{key}' is missing", key=key)


def _check_met(content: Content, changed: Mapping[str, Any]) -> None:
    """Refuses a monster that the user put in a chapter past the last, unless an event has it."""
    results = (one for _place, o in choices_in(content) for one in (o.then, o.otherwise))
    in_events = {one.fight for one in results}
    for key, change in changed.items():
        chapter = change.get("chapter", 0) if change else 0
        if chapter > len(content.chapters) and key not in in_events:
            with at(f"monsters.{key}.chapter"):
                raise Refusal("there is no chapter {number}", number=chapter)
