"""Rules files: TOML, read with common typing mistakes tolerated."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tiltyard.core.errors import BadRule, Refusal, excerpt
from tiltyard.core.names import nearest, unknown_key, unknown_name
from tiltyard.core.rules import Rules
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text

VERSION = 1
MAX_BYTES = 64 * KIB
_HEADER_KEYS = {"version": "версия", "game": "игра", "preset": "основа"}
_ASSIGNMENT = re.compile(
    r"""\s*["']?(?P<key>\w[\w -]*?)["']?(\.["']?(?P<name>\d[\d/]*)["']?)?"""
    r"\s*=\s*(?P<value>[^#]*)(#.*)?"
)
_BOOLEANS = {"true": "true", "false": "false", "да": "true", "нет": "false"}
_TITLE_WORDS = re.compile(
    r"\b(20[2-9]\d|rules?|variant|lab|task|lesson|class|grade|group|tournament|season|edition|draft"
    r"|правила|вариант|лаб\w*|работа|задание|урок|класс|группа|турнир|сезон|редакция|черновик)\b"
)
_TYPOGRAPHY = str.maketrans("“”«»‘’\u00a0", '""""\'\' ')


class RulesFormat(NamedTuple):
    """What the rules-file reader must know about a game."""

    name: str
    presets: Mapping[str, Rules]
    russian_names: Mapping[str, str]

    def english(self, name: str) -> str:
        words = " ".join(re.findall(r"\w+", name.lower()))
        return {"классика": "classic", **self.russian_names}.get(words, words)


def read_rules(game: RulesFormat, path: str, warn: Callable[[Refusal], None]) -> Rules:
    def skipped(line: int, text: str) -> None:
        cause = Refusal(
            "'{text}' is skipped as a title; if it is a setting, write key = value",
            text=excerpt(text),
        )
        warn(Refusal("{place}: {cause}", place=path, cause=at_line(line, cause)))

    with blamed_on(path):
        text, lines = _tidied(read_text(path, MAX_BYTES), game, skipped)
        return rules_of(game, _parsed(text), lines)


def rules_of(game: RulesFormat, written: Mapping[str, Any], lines: Mapping[str, int]) -> Rules:
    """The rules that these keys and values describe. An error names its key's line, if known."""

    def at_key(key: object, cause: Refusal) -> Refusal:
        line = lines.get(str(key)) or lines.get(str(key).partition(".")[0])
        return at_line(line, cause) if line else cause

    # The version and game are checked first, so that foreign keys are not reported as typos.
    try:
        check_version(written.get("version", VERSION), VERSION)
    except Refusal as cause:
        raise at_key("version", cause) from None
    if game.english(meant_for := str(written.get("game", game.name))) != game.name:
        other = Refusal(
            "these rules are for '{found}', not for '{game}'",
            found=excerpt(meant_for),
            game=game.name,
        )
        raise at_key("game", other)
    presets, known = game.presets, spellings(game)
    for key in written:
        if key not in known.values():
            raise at_key(key, unknown_key(key, known))
    preset = game.english(str(written.get("preset", "classic")))
    if preset not in presets:
        raise at_key("preset", unknown_name(preset, presets))
    values = {key: value for key, value in written.items() if key not in _HEADER_KEYS}
    try:
        return presets[preset].changed(values)
    except BadRule as cause:
        raise at_key(cause.facts["key"], cause) from None


def rules_text(values: Mapping[str, Any]) -> str:
    """Writes keys and values as a rules file."""
    lines: list[str] = []
    for key, value in values.items():
        parts = (
            {f'{key}."{n}"': value[n] for n in value} if isinstance(value, dict) else {key: value}
        )
        lines += (f"{name} = {json.dumps(one)}\n" for name, one in parts.items())
    return "".join(lines)


def spellings(game: RulesFormat) -> dict[str, str]:
    """The English key for each spelling of a key."""
    limits = game.presets["classic"].limits()
    russian = {key: one.russian for key, one in limits.items()} | _HEADER_KEYS
    return {key: key for key in russian} | {other: key for key, other in russian.items()}


def _tidied(
    text: str, game: RulesFormat, skipped: Callable[[int, str], None]
) -> tuple[str, dict[str, int]]:
    """Rewrites the text as strict TOML, line for line. Also returns each key's line number."""
    tidy: list[str] = []
    lines: dict[str, int] = {}
    known, defaults = spellings(game), game.presets["classic"].values()
    lists = {key for key, value in defaults.items() if isinstance(value, list)}
    for number, line in enumerate(text.translate(_TYPOGRAPHY).split("\n"), start=1):
        bare = line.partition("#")[0].strip().lower()
        if found := _ASSIGNMENT.fullmatch(line):
            spelt = re.sub(r"[ -]+", "_", found["key"].lower())
            path = [known.get(spelt, spelt), *filter(None, [found["name"]])]
            if (key := ".".join(path)) in lines:
                raise at_line(number, Refusal("'{key}' is given twice", key=excerpt(key)))
            lines[key] = number
            lines.setdefault(path[0], number)
            if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", value := found["value"].strip()):
                unclear = Refusal("{value} could be thousands or a fraction", value=value)
                raise at_line(number, unclear)
            tidy.append(f"{_dotted(path)} = {_tidied_value(value, key in lists)}")
        elif heading := re.fullmatch(r"\[\s*([^\W\d][\w .-]*?)\s*]", bare):
            if game.english(heading[1]) not in (game.name, "rules", "правила"):
                # Other sections are refused, or "[monster] attack" would be read as `attack`.
                flat = Refusal(
                    "a rules file has no sections, and [{name}] is not this game", name=heading[1]
                )
                raise at_line(number, flat)
            tidy.append("")
        elif not bare.strip(";"):
            tidy.append("")
        elif not lines and _is_title(bare, known):
            if _is_name_and_value(bare, game):
                lost = Refusal(
                    "'{text}' has no '='; write key = value, or put # before a title",
                    text=excerpt(line.strip()),
                )
                raise at_line(number, lost)
            if _may_hold_a_value(bare, game):
                skipped(number, line.strip())
            tidy.append("")
        else:
            tidy.append(line)
    if not lines and any(line.partition("#")[0].strip() for line in text.split("\n")):
        raise Refusal("no line has the form 'key = value'")
    return "\n".join(tidy), lines


def _dotted(path: list[str]) -> str:
    return ".".join(f'"{part}"' for part in path)


def _tidied_value(value: str, is_list: bool) -> str:
    value = value.strip().rstrip("; ")
    if is_list and re.fullmatch(r"[0-9]+([,; ]+[0-9]+)+", value):
        return f"[{', '.join(re.findall('[0-9]+', value))}]"
    if re.fullmatch(r"[0-9]+,[0-9]{1,2}", value):
        return value.replace(",", ".")
    if value.startswith("["):
        return value.replace(";", ",")
    return _BOOLEANS.get(value.lower(), value)


def _is_title(line: str, known: Mapping[str, str]) -> bool:
    """Whether the line is a title. A setting that lost its `=` is not, so that it is reported."""
    words = re.findall(r"[^\W\d]+", line)
    beginnings = ("_".join(words[:count]) for count in (1, 2, 3))
    like_a_setting = any(nearest(beginning, known, 0.8) for beginning in beginnings)
    return "=" not in line and not like_a_setting


def _is_name_and_value(line: str, game: RulesFormat) -> bool:
    """Whether the line is like `hp 12` or `mode: quick`, and not like `Lab 2` or `Spring 2026`."""
    presets = [
        name for name in (*game.presets, *game.russian_names) if game.english(name) in game.presets
    ]
    value = "|".join([r"[-+\[]*\d[\d\s.,;%\]-]*(\s[^\W\d]+)?", *_BOOLEANS, *presets])
    found = re.fullmatch(rf"""((?:[^\W\d]+[\s:–—-]+){{1,3}})["']?(?:{value})["'.;]*""", line)
    return bool(found and not _TITLE_WORDS.search(line) and game.english(found[1]) != game.name)


def _may_hold_a_value(line: str, game: RulesFormat) -> bool:
    values = "|".join([*_BOOLEANS, *game.russian_names, *game.presets])
    return bool(re.search(rf"[\d:]|\b({values})\W*$", line))


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        cause = Refusal(
            "this is not valid TOML; write key = value, with text in quotes and a list in brackets"
        )
        raise at_line(line, cause) from error
