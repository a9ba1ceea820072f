"""Understanding the questions that any console program may ask, in Russian or in English."""

import re
import tomllib
from collections import Counter
from functools import lru_cache
from pathlib import Path

_WRITTEN = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
WORDS: dict[str, dict[str, str]] = {
    topic: {name: "|".join(patterns) for name, patterns in table.items()}
    for topic, table in _WRITTEN.items()
}
_LOOKALIKES = str.maketrans("abcehkmoptxy", "авсенкмортху")
_MIXED_WORD = re.compile(r"\b(?=[a-z]*[а-я])(?=[а-я]*[a-z])[a-zа-я]+")
_KEY = r"""(?<![^\s(\[«"',;|/])(\d{1,2})["'»]?\s*(?:[-–—:)\]=>→›]|\.(?!\d))+\s*"""
_OPTION = re.compile(rf"(?m){_KEY}([^\w\n]{{0,4}}[^\W\d].*?)(?=\W*{_KEY}[^\W\d]|$)")
_YES_OR_NO = re.compile(r"\b(y|yes|д|да)\s*(?:/|\\|или|or|,)\s*(n|no|н|нет)\b")


class Guess(str):
    """An answer that may not be what the program asked for, so a crash after it proves nothing."""


class Junk(Guess):
    """An answer that is wrong on purpose."""


@lru_cache(4096)
def plain(text: str) -> str:
    """The text in lower case, without ё, and with no Latin letters inside Russian words."""
    lower = text.lower().replace("ё", "е")
    return _MIXED_WORD.sub(lambda word: word[0].translate(_LOOKALIKES), lower)


def has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, plain(text)))


def any_of(words: dict[str, str], *names: str) -> re.Pattern[str]:
    """A pattern whose `lastgroup` is the name of the words that it has found."""
    return re.compile("|".join(f"(?P<{name}>{words[name]})" for name in names))


def last_of(pattern: re.Pattern[str], text: str) -> str:
    return ["", *(one.lastgroup or "" for one in pattern.finditer(plain(text)))][-1]


def last_lines(printed: str, count: int = 1) -> str:
    """The last lines that have a word or a number, which leaves out frames and a bare arrow."""
    return "\n".join([line for line in printed.splitlines() if re.search(r"\w", line)][-count:])


def options(printed: str) -> dict[str, str]:
    """The last numbered menu, as the plain label of each key."""
    found: dict[str, str] = {}
    for key, label, _next_key in _OPTION.findall(plain(printed)):
        if key in found or (key == "1" and found.keys() - {"0"}):
            found = {}
        found[key] = label.strip()
    return found if len(found) > 1 else {}


def key_for(pattern: str, menu: dict[str, str]) -> str | None:
    return next((key for key, label in menu.items() if re.search(pattern, label)), None)


def yes_and_no(printed: str) -> tuple[str, str] | None:
    """The two answers to a question such as "Go on? (y/n)", unless they are also numbered."""
    found = _YES_OR_NO.search(question := plain(last_lines(printed, 2)))
    return (found[1], found[2]) if found and not re.search(r"(?s)\b1\b.*\b2\b", question) else None


def is_pause(printed: str) -> bool:
    line = last_lines(printed)
    return has(WORDS["any"]["pause"], line) and not has(r"\b1\b.*\b2\b|номер|цифр|number", line)


def asks_name(printed: str) -> bool:
    return has(WORDS["any"]["name"], last_lines(printed)) and not options(last_lines(printed, 3))


def go_on(printed: str, asked: Counter[str] | None = None) -> Guess:
    """The likeliest way past a question of no interest. If `asked` counts the questions, one that
    keeps coming back gets other answers."""
    if is_pause(printed):
        return Guess("")
    likeliest = "Рыцарь" if asks_name(printed) else (yes_and_no(printed) or "1")[0]
    if asked is None:
        return Guess(likeliest)
    asked.update([question := last_lines(printed)])
    return Guess(("y", likeliest, likeliest, likeliest, "1", "", "да")[asked[question] % 7])
