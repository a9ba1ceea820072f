"""What the words of a Hero program suggest: which question it asks, and what a number counts."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tiltyard.classroom.marking import prompts
from tiltyard.classroom.marking.prompts import WORDS, any_of, has, last_lines, last_of, plain

HERO_WORDS = WORDS["hero"]
_NUMBER = re.compile(r"\d{1,9}(?:\.\d+)?")
_NO_FIGURE = re.compile(r"#|\d+(?:[:.-]\d\d){2,}(?:[.,]\d+)?")  # Dates and times are none.
_MOST_NUMBERS = 12  # A line with more is no sentence of a game.
_SUBJECT = any_of(HERO_WORDS, "you", "it", "monster", "sword", "apple")
_STAT = any_of(HERO_WORDS, "lives", "attack")
_VERB = any_of(HERO_WORDS, "flee", "fight", "take", "eat", "start", "meet")
_KINDS = {"flee": "monster", "fight": "monster", "take": "sword", "eat": "apple", "start": "menu"}
_UNIT = re.compile(rf"{HERO_WORDS['unit']}(?:{_STAT.pattern})")


class Question(NamedTuple):
    kind: str  # It is "monster", "sword", "apple", "menu", "pause", or else "unknown".
    yes: str = "1"  # This fights the monster, or takes the sword.
    no: str = "2"


def question_in(printed: str) -> Question:
    """Figures are blanked, so that the answer for one wording is worked out only once."""
    return _question(re.sub(r"\d{2,}|[3-9]", "9", plain(last_lines(printed, 8))))


@lru_cache(1024)
def _question(text: str) -> Question:
    menu = prompts.options(text)
    if prompts.is_pause(text) or prompts.asks_name(text):
        return Question("pause")
    kind = "monster" if prompts.key_for(HERO_WORDS["flee"], menu) else _kind(text, menu)
    if answers := prompts.yes_and_no(text):
        return Question(kind, *answers)
    refusing = prompts.key_for(HERO_WORDS["flee" if kind == "monster" else "leave"], menu)
    is_swapped = refusing == "1" and not has(HERO_WORDS["fight"], menu["1"]) and "2" in menu
    return Question(kind, *("21" if is_swapped else "12"))


def _kind(text: str, menu: dict[str, str]) -> str:
    """The last verb decides, unless something was met after it. Then the nouns do."""
    verbs = list(_VERB.finditer(text))
    if verbs and (kind := _KINDS.get(verbs[-1].lastgroup or "")):
        return kind
    is_choice = has(r"(?s)\b1\b.*\b2\b", last_lines(text, 5)) or prompts.yes_and_no(text)
    if not is_choice or prompts.key_for(HERO_WORDS["between-turns"], menu):
        return "pause"
    # An apple's own line says nothing about the question that follows it.
    rest = re.split(rf"(?:{HERO_WORDS['apple']}).*", text[verbs[-1].end() if verbs else 0 :])[-1]
    nouns = {one.lastgroup for one in _SUBJECT.finditer(rest)}
    others = "\n".join(line for line in rest.splitlines() if not has(HERO_WORDS["you"], line))
    stats = {one.lastgroup for one in _STAT.finditer(others)}
    if "monster" in nouns or "sword" in nouns:
        return last_of(any_of(HERO_WORDS, "monster", "sword"), rest)
    return "monster" if len(stats) == 2 else "sword" if stats == {"attack"} else "unknown"


def without_numbers(line: str) -> tuple[str, list[float]]:
    """The line with # in place of each number, and those numbers."""
    numbers = _NUMBER.findall(line := _NO_FIGURE.sub(" ", line))
    return ("", []) if numbers[_MOST_NUMBERS:] else (_NUMBER.sub("#", line), [*map(float, numbers)])


class Wording(NamedTuple):
    """What the words of one line say about its numbers."""

    template: str  # It is the same for lines that differ only in numbers and in words' endings.
    skeleton: str  # It keeps only the known words, so a monster's name makes no difference.
    stats: list[str]  # Each number has "lives", "attack", "ignored" or nothing.
    subjects: list[str]  # Each number has the last subject before it. The line's own comes last.


@lru_cache(4096)
def wording_of(blanked: str) -> Wording:
    """The line must have # in place of each number."""
    gaps = (text := plain(blanked)).split("#")
    stats: list[str] = []
    before = gaps[0]
    for number, (gap, after) in enumerate(pairwise(gaps), 1):
        label = last_of(_STAT, re.split(r"[.!|;](?=.*\w)", before)[-1])
        # In "lives # attack #", the word after the first number belongs to the second.
        is_next_label = number < len(gaps) - 1 and not re.search(r"[,.;|/(]|\b(и|and|с)\b", after)
        if (unit := _UNIT.match(after)) and not (label and is_next_label):
            label, after = unit.lastgroup or "", after[unit.end() :]
        if has(HERO_WORDS["not-current"], gap) or (not label and has(HERO_WORDS["score"], gap)):
            label = "ignored"
        elif has(HERO_WORDS["wound"], gap):  # In "it takes 5 lives", the number is an attack.
            label = "attack"
        elif has(HERO_WORDS["change"], gap):
            label = ""
        elif stats and not label and not gap.strip(" |\t"):  # It is a table's row.
            label = stats[-1]
        stats.append(label)
        before = after
    known = re.finditer(f"#|{_SUBJECT.pattern}|{_STAT.pattern}", text)
    return Wording(
        " ".join(word[:3] for word in re.findall(r"[+-](?=#)|#|\w+|[^\x00-\u25ff]", text)),
        " ".join(one.lastgroup or "#" for one in known),
        stats,
        [last_of(_SUBJECT, "#".join(gaps[:end])) for end in range(1, len(gaps) + 1)],
    )
