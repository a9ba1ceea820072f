"""The types in which text reaches a front end: lines, tables, charts and questions."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

Tone = (
    Literal["plain", "title", "good", "bad", "note", "voice", "faint"]
    | Literal["keys"]  # It speaks of the keyboard, so a phone leaves it out.
    | Literal["rock", "paper", "scissors"]
    | Literal["icy", "cool", "warm", "hot"]
)
"""A hint for colour. The text must make sense without it."""


class Line(NamedTuple):
    """Prose, which a front end may wrap."""

    text: str = ""
    tone: Tone = "plain"


class Row(NamedTuple):
    """A row of a picture or a table, which must not be wrapped."""

    spans: tuple[Line, ...]


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]  # The first holds the headings.
    align: str  # Each column has "<" or ">".
    marked: int | None = None  # This row is pointed at. The headings do not count as a row.
    keys: Sequence[str] = ()  # A click on each heading makes this choice.


class Chart(NamedTuple):
    title: str
    bars: Sequence[float]  # Each is from 0 to 1.
    marks: Sequence[str]  # One of these characters stands under each bar.
    scale: Sequence[str]  # These label the bottom, the middle and the top.
    legend: str


Lines = Sequence[Line | Row]
Blocks = Sequence[Line | Row | Table | Chart]
"""Text that a front end lays out for the width that it has."""
Figures = Mapping[str, Any]
"""A lab command's result, under its JSON keys."""


class Option(NamedTuple):
    key: str
    move: str
    label: str


class Question(NamedTuple):
    lines: Lines  # These are shown once.
    prompt: str  # This is shown again after each bad answer.
    options: Sequence[Option]
    # These keys show something, and then the question is asked again.
    asides: Mapping[str, Callable[[], Blocks]] = {}
    refusal: Line | None = None  # This answers a bad key, in place of a list of the good ones.
    # These keys explain the text that is typed after them.
    lookups: Mapping[str, Callable[[str], Lines]] = {}


def numbered(labels: dict[str, str]) -> list[Option]:
    """Options 1, 2 and so on, from each move's label."""
    return [Option(str(key), move, label) for key, (move, label) in enumerate(labels.items(), 1)]


def in_one_line(options: Sequence[Option]) -> str:
    return ", ".join(f"{option.key}-{option.label}" for option in options)


def as_list(options: Sequence[Option]) -> list[Line]:
    return [Line(f"{option.key}. {option.label}") for option in options]


def section(title: str, *paragraphs: str) -> list[Line]:
    return [Line(title, "title"), *map(Line, paragraphs)]


def on_keys(*paragraphs: str) -> list[Line]:
    return [Line(one, "keys") for one in paragraphs]


def printable(text: str) -> str:
    """Escapes the control codes in outside text, so that they cannot act on the terminal."""
    if text.isprintable():
        return text
    return "".join(one if _is_text(one) else ascii(one)[1:-1] for one in text)


def _is_text(character: str) -> bool:
    """Whether a character is safe to show. Any space, emoji joiner or unknown new emoji is."""
    from unicodedata import category

    if (kind := category(character)) == "Cf":
        return character in "\u00ad\u200c\u200d\u2060" or "\U000e0020" <= character <= "\U000e007f"
    return kind not in ("Cc", "Cs", "Zl", "Zp") and character not in "\ufffe\uffff"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def unbroken(text: str) -> str:
    """Puts no-break spaces inside sums such as 1 000 000 $, so that wrapping keeps them whole."""
    return re.sub(r"(?<=\d) (?=\d{3}\b|\$)", "\u00a0", text)


def table(rows: Sequence[Sequence[str]], width: int, align: str) -> Lines:
    """Lays rows out under the first row's headings, aligned by `align`; as a list if too wide."""
    sizes = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(sizes) + 2 * (len(sizes) - 1) > width:
        named = (zip(rows[0], row, strict=True) for row in rows[1:])
        return [
            Line("; ".join(f"{head}: {cell}" if head else cell for head, cell in row if cell))
            for row in named
        ]
    texts = (
        "  ".join(f"{cell:{a}{size}}" for cell, a, size in zip(row, align, sizes, strict=True))
        for row in rows
    )
    return [Line(text.rstrip(), "plain" if n else "title") for n, text in enumerate(texts)]
