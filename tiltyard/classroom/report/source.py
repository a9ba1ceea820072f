"""The program as it is installed: its listings, fields and signatures."""

import inspect
import io
import keyword
import re
import tokenize
from itertools import groupby
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parents[2]


class Span(NamedTuple):
    text: str
    style: str  # This is a CSS class, or is empty.


def listing(path: str) -> list[list[Span]]:
    """A module's lines, with keywords, strings and comments marked."""
    code = (PACKAGE / path).read_text(encoding="utf-8")
    lines = code.removesuffix("\n").split("\n")
    styles = [[""] * len(line) for line in lines]
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if style := _style_of(token):
            (top, left), (bottom, right) = token.start, token.end
            for row in range(top, bottom + 1):
                marks = styles[row - 1]
                start, end = left if row == top else 0, right if row == bottom else len(marks)
                marks[start:end] = [style] * (end - start)
    return [_runs(line, marks) for line, marks in zip(lines, styles, strict=True)]


def fields_of(annotated: object) -> dict[str, str]:
    """The types of a class's fields or a function's parameters, without their modules' names."""
    assert callable(annotated)
    return {
        name: re.sub(r"\b(\w+\.)+(?=\w)", "", inspect.formatannotation(kind))
        for name, kind in inspect.get_annotations(annotated).items()
        if name != "return"
    }


def signature(place: str) -> str:
    """The signature of "module:function" in this package, with its required parameters only."""
    parameters = inspect.signature(resolve_name(f"tiltyard.{place}")).parameters.values()
    needed = [one.name for one in parameters if one.default is one.empty and one.name != "self"]
    return f"{place.partition(':')[2]}({', '.join(needed)})"


def _style_of(token: tokenize.TokenInfo) -> str:
    kind = tokenize.tok_name[token.type]
    if kind == "NAME":
        return "keyword" if keyword.iskeyword(token.string) else ""
    return "comment" if kind == "COMMENT" else "string" if "STRING" in kind else ""


def _runs(line: str, styles: list[str]) -> list[Span]:
    runs = groupby(zip(line, styles, strict=True), key=lambda marked: marked[1])
    return [Span("".join(letter for letter, _style in run), style) for style, run in runs]
