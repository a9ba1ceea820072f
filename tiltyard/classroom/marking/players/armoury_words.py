"""Reads the items and the totals that an armoury prints, under whatever labels."""

import re
from collections.abc import Iterator

from tiltyard.classroom.marking.prompts import WORDS, any_of, has, last_of, plain

Item = dict[str, float]
"""Each figure under its field's name. A figure with an unknown label is under "other"."""

ARMOURY_WORDS = WORDS["armoury"]
FIELDS = ("weight", "cost", "damage", "protection")
_FIELD = any_of(ARMOURY_WORDS, *FIELDS)
_NUMBER = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d+|,\d\d?(?!\d))?")
_POSITION = re.compile(r"^\W*\d{1,2}(?:\s*[.):|\]-]|\s)(?=\W*[^\W\d])|\bid\W*\d+")


def field_in(text: str) -> str:
    """The last field that the text names, or nothing."""
    return last_of(_FIELD, text)


def numbers_in(text: str) -> list[float]:
    return [float(one.replace(",", ".")) for one in _NUMBER.findall(text)]


def labelled(line: str) -> Iterator[tuple[str, float]]:
    """A label stands before its number, or else it is a unit after it, such as kg."""
    gaps = _NUMBER.split(text := _POSITION.sub("", plain(line)))
    for at, value in enumerate(numbers_in(text)):
        label = field_in(re.split(r"[,;{(|](?=.*\w)", gaps[at])[-1])
        if not label and (unit := _FIELD.match(after := gaps[at + 1].lstrip())):
            label, gaps[at + 1] = unit.lastgroup or "", after[unit.end() :]
        yield label or "other", value


def items_in(printed: str) -> list[Item]:
    """An item is a row of a table with headings, or else a run of figures with different labels."""
    items: list[Item] = [{}]
    headings: list[str] = []
    for line in plain(printed).splitlines():
        figures = [] if has(ARMOURY_WORDS["total"], line) else list(labelled(line))
        named = list(dict.fromkeys(one.lastgroup or "" for one in _FIELD.finditer(line)))
        headings = named if not figures and {"weight", "cost"} <= set(named) else headings
        if headings and len(figures) > 1 and not {"weight", "cost"} <= dict(figures).keys():
            items += [_row(headings, [value for _label, value in figures]), {}]
            continue
        items += [{}] * (len(figures) != 1)
        for label, value in figures:
            if label in items[-1] and label != "other":
                items.append({})
            items[-1][label] = value
        items += [{}] * (len(figures) > 1)
    return [item for item in items if {"weight", "cost"} <= item.keys()]


def _row(headings: list[str], values: list[float]) -> Item:
    """If some cells are empty, only the two columns before them, or after them, can be trusted."""
    if len(values) == len(headings):
        return dict(zip(headings, values, strict=True))
    step = 1 if {*headings[:2]} == {"weight", "cost"} else -1
    return dict(zip(headings[::step], values[::step][:2], strict=False), other=0)


def totals_in(printed: str, field: str) -> list[float]:
    """A field may have several figures, such as the knight's own weight and his kit's."""
    figures = (one for line in printed.splitlines() for one in labelled(line))
    return [value for label, value in figures if label == field]
