"""Numbers for headings, figures, tables and formulas.

Text refers to what comes later, so the page is rendered twice, as in TeX: the first pass hands out
the numbers and the second can cite them all.
"""

from collections import defaultdict
from typing import NamedTuple


class Heading(NamedTuple):
    key: str
    level: int
    number: str  # empty for the introduction and the like
    title: str


class Numbering:
    def __init__(self, first_pass: "Numbering | None" = None) -> None:
        self._first_pass = first_pass
        self._keys: defaultdict[str, list[str]] = defaultdict(list)
        self._headings: list[Heading] = []
        self._part = self._section = 0

    @property
    def contents(self) -> list[Heading]:
        return self._first_pass._headings if self._first_pass else []

    def heading(self, key: str, level: int, title: str, numbered: bool) -> str:
        number = ""
        if numbered and level == 1:
            self._part, self._section = self._part + 1, 0
            number = str(self._part)
        elif numbered:
            self._section += 1
            number = f"{self._part}.{self._section}"
        self._headings.append(Heading(key, level, number, title))
        return number

    def place(self, kind: str, key: str) -> int:
        self._keys[kind].append(key)
        return len(self._keys[kind])

    def cite(self, kind: str, key: str) -> int:
        """Returns an item's number, or raises ValueError if the page has no such item."""
        return self._first_pass._keys[kind].index(key) + 1 if self._first_pass else 0
