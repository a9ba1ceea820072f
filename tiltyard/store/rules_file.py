"""Rules files: TOML, read with common typing mistakes tolerated."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tiltyard.core.errors import BadRule, Refusal, excerpt
from tiltyard.core.names import nearest, unknown_key, unknown_name
from tiltyard.core.rules import Rules
from tiltyard.store.files import KIB, at_line, blamed_on, check_version, read_text
from tiltyard.store.toml_text import parse_toml

VERSION = 1
MAX_BYTES = 64 * KIB
_LAST_TITLE_LINE = 100  # A later line is not tried as a title, because that test is slow.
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
        """Returns the English name of the game or a preset, however it was written."""
        words = " ".join(re.findall(r"\w+", name.lower()))
        return {"классика": "classic", **self.russian_names}.get(words, words)


def read_rules(game: RulesFormat, path: str) -> Rules:
    with blamed_on(path):
        text, lines = _tidied(read_text(path, MAX_BYTES), game)
        return rules_of(game, parse_toml(text), lines)


def rules_of(game: RulesFormat, written: Mapping[str, Any], lines: Mapping[str, int]) -> Rules:
    """Returns the rules that the keys and values describe. An error names its line, if known."""

    def at_key(key: object, cause: Refusal) -> Refusal:
        line = lines.get(str(key)) or lines.get(str(key).partition(".")[0])
        return at_line(line, cause) if line else cause

    # The version and game are checked first, so that foreign keys are not reported as typos.
    try:
        check_version(written.get("version", VERSION), VERSION)
    except Refusal as cause:
        raise at_key("version", cause) from None
    if game.english(meant_for := str(written.get("game", game.name))) != game.name:
        facts = {"found": excerpt(meant_for), "game": game.name}
        raise at_key("game", Refusal("these rules are for '{found}', not for '{game}'", **facts))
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
        if isinstance(value, dict):
            lines += (f'{key}."{name}" = {number}\n' for name, number in value.items())
        else:
            lines.append(f"{key} = {json.dumps(value)}\n")
    return "".join(lines)


def spellings(game: RulesFormat) -> dict[str, str]:
    """The English key for each spelling of a key."""
    limits = game.presets["classic"].limits()
    russian = {key: one.russian for key, one in limits.items()} | _HEADER_KEYS
    return {key: key for key in russian} | {other: key for key, other in russian.items()}


def _tidied(text: str, game: RulesFormat) -> tuple[str, dict[str, int]]:
    """Rewrites the text as strict TOML, line for line. Also returns each key's line number."""
    tidy: list[str] = []
    lines: dict[str, int] = {}
    known, defaults = spellings(game), game.presets["classic"].values()
    typed = [" ".join(line.split()) for line in text.translate(_TYPOGRAPHY).split("\n")]
    for number, line in enumerate(typed, start=1):
        try:
            if found := _ASSIGNMENT.fullmatch(line):
                spelt = re.sub(r"[ -]+", "_", found["key"].lower())
                path = [known.get(spelt, spelt), *filter(None, [found["name"]])]
                if (key := ".".join(path)) in lines:
                    raise Refusal("'{key}' is given twice", key=excerpt(key))
                lines[key] = number
                lines.setdefault(path[0], number)
                value = _tidied_value(found["value"], isinstance(defaults.get(key), list))
                tidy.append(".".join(f'"{part}"' for part in path) + f" = {value}")
            else:
                may_be_title = not lines and number <= _LAST_TITLE_LINE
                tidy.append("" if _is_skipped(line, game, may_be_title) else line)
        except Refusal as cause:
            raise at_line(number, cause) from None
    if not lines and any(line.partition("#")[0] for line in typed):
        raise Refusal("no line has the form 'key = value'")
    return "\n".join(tidy), lines


def _tidied_value(value: str, is_list: bool) -> str:
    value = value.rstrip("; ")
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", value):
        raise Refusal("{value} could be thousands or a fraction", value=value)
    if is_list and re.fullmatch(r"[0-9]+([,; ]+[0-9]+)+", value):
        return f"[{', '.join(re.findall('[0-9]+', value))}]"
    if re.fullmatch(r"[0-9]+,[0-9]{1,2}", value):
        return value.replace(",", ".")
    if value.startswith("["):
        return value.replace(";", ",")
    return _BOOLEANS.get(value.lower(), value)


def _is_skipped(line: str, game: RulesFormat, may_be_title: bool) -> bool:
    """Whether a line that sets no key is a comment, a heading that names the game, or a title."""
    if not (bare := line.partition("#")[0].strip("; ").lower()):
        return True
    if heading := re.fullmatch(r"\[\s*([^\W\d][\w .-]*?)\s*]", bare):
        # Other sections are refused, or "[monster] attack" would be read as `attack`.
        if game.english(name := excerpt(heading[1])) not in (game.name, "rules", "правила"):
            raise Refusal("a rules file has no sections, and [{name}] is not this game", name=name)
        return True
    if not may_be_title or "=" in bare or _begins_like_a_key(bare, game):
        return False
    if _is_name_and_value(bare, game):
        raise Refusal(
            "'{text}' has no '='; write key = value, or put # before a title", text=excerpt(line)
        )
    return True


def _begins_like_a_key(line: str, game: RulesFormat) -> bool:
    words = re.findall(r"[^\W\d]+", line)
    return any(nearest("_".join(words[:count]), spellings(game), 0.8) for count in (1, 2, 3))


def _is_name_and_value(line: str, game: RulesFormat) -> bool:
    """Whether the line is like `hp 12` or `hp: many`, and not like `Lab 2` or `Spring 2026`."""
    presets = [
        name for name in (*game.presets, *game.russian_names) if game.english(name) in game.presets
    ]
    value = "|".join([r"[-+\[]*\d[\d\s.,;%\]-]*(\s[^\W\d]+)?", "(?<=:).+", *_BOOLEANS, *presets])
    found = re.fullmatch(rf"""((?:[^\W\d]+[\s:–—-]+){{1,3}})["']?(?:{value})["'.;]*""", line[:200])
    return bool(found and not _TITLE_WORDS.search(line) and game.english(found[1]) != game.name)
