"""Numbers for headings, figures, tables and formulas.

Text refers to what comes later, so the page is rendered twice, as in TeX: the first pass hands out
the numbers and the second can cite them all.
"""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

HeadingKind = Literal["numbered", "unnumbered", "appendix"]


class Heading(NamedTuple):
    key: str
    level: int
    number: str  # The introduction and the like have none.
    title: str


class Numbering:
    def __init__(self, letter: str, first_pass: "Numbering | None" = None) -> None:
        """`letter` is the appendix's, whose items are numbered apart: A.1, A.2."""
        self._letter, self._known = letter, first_pass or self
        self._labels: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._placed: Counter[str] = Counter()
        self._headings: list[Heading] = []
        self._part, self._section = "0", 0

    @property
    def contents(self) -> list[Heading]:
        return self._known._headings

    def heading(self, key: str, level: int, title: str, kind: HeadingKind) -> str:
        number = ""
        if kind == "appendix":
            self._part, self._section = self._letter, 0
            self._placed.clear()
        elif kind == "numbered" and level == 1:
            self._part, self._section = str(int(self._part) + 1), 0
            number = self._part
        elif kind == "numbered":
            self._section += 1
            number = f"{self._part}.{self._section}"
        self._headings.append(Heading(key, level, number, title))
        return number

    def place(self, kind: str, key: str) -> str:
        self._placed[kind] += 1
        prefix = f"{self._letter}." if self._part == self._letter else ""
        return self._labels[kind].setdefault(key, f"{prefix}{self._placed[kind]}")

    def cite(self, kind: str, key: str) -> str:
        """Returns an item's number, or raises KeyError if the page has no such item."""
        return "0" if self._known is self else self._known._labels[kind][key]

    def count(self, kind: str) -> int:
        return len(self._known._labels[kind])
