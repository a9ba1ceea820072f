"""Which column of a roster is which, under the headings of teachers and learning platforms."""

import re
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.csv_text import Row, word

_OWN = {
    "name": "name|имя",
    "bot": "bot|бот",
    "build": "build|боец|расклад",
    "version": "version|версия",
}
# These count only where the table has no heading of the same meaning from the list above.
_OTHERS = {
    "name": "name|имя",
    "bot": "bot|бот|bot file|файл бота",
    "build": "build|боец|расклад",
    "full name": "full name|student|student name|display name|first and last name|фио|полное имя"
    "|фамилия имя|фамилия и имя|имя фамилия|имя и фамилия|фамилия имя отчество|студент|ученик"
    "|учащийся|обучающийся|имя учащегося|фио студента|фио ученика|фио учащегося",
    "first name": "first name|given name",
    "last name": "last name|surname|family name|фамилия",
    "middle name": "middle name|patronymic|отчество",
}


def _meanings(headings: dict[str, str]) -> dict[str, str]:
    return {
        one.replace(" ", ""): meaning
        for meaning, spellings in headings.items()
        for one in spellings.split("|")
    }


_OWN_MEANINGS, _OTHER_MEANINGS = _meanings(_OWN), _meanings(_OTHERS)


class Entry(NamedTuple):
    """The cells of a row that matter."""

    name: str
    bot: str
    build: str
    version: str


class Columns:
    """A row, read as the headings of a roster."""

    def __init__(self, headings: Row) -> None:
        self.width = len(headings.cells)
        own: dict[str, list[int]] = {}
        others: dict[str, list[int]] = {}
        for place, heading in enumerate(map(word, headings.cells)):
            letters = re.sub(r"^(your|ваш[аеи]?) |[\s_.:*?/-]", "", heading)
            if heading in _OWN_MEANINGS:
                own.setdefault(_OWN_MEANINGS[heading], []).append(place)
            elif letters in _OTHER_MEANINGS:
                others.setdefault(_OTHER_MEANINGS[letters], []).append(place)
        self._places = others | own

    def missing(self) -> list[str]:
        has_name = self._places.keys() & {"name", "full name", "first name", "last name"}
        return ["name"] * (not has_name) + [
            one for one in ("bot", "build") if one not in self._places
        ]

    def check(self) -> None:
        for meaning in _OWN:
            if len(self._places.get(meaning, ())) > 1:
                raise Refusal("'{key}' is given twice", key=meaning)

    def ends_in_text(self) -> bool:
        """Whether the last column holds a name or a bot, which a stray delimiter would cut."""
        return any(
            self.width - 1 in places and meaning not in ("build", "version")
            for meaning, places in self._places.items()
        )

    def entry(self, row: Row) -> Entry:
        cells = {
            meaning: row.cells[places[0]]
            for meaning, places in sorted(self._places.items(), key=lambda item: item[1])
            if places[0] < len(row.cells) and row.cells[places[0]]
        }
        name = " ".join(_name(cells).split())
        return Entry(name, *(cells.get(one, "") for one in ("bot", "build", "version")))


def _name(cells: dict[str, str]) -> str:
    """Joins the parts in the order of their columns. «Имя» or `name` is the first name beside a
    surname, and the whole name otherwise."""
    first = "first name" if "first name" in cells else "name"
    name, surname = cells.get("name", ""), cells.get("last name", "")
    if name and (not surname or (name != surname and f" {surname} " in f" {name} ")):
        return name
    if "full name" in cells and not (surname and first in cells):
        return cells["full name"]
    return " ".join(
        cell for one, cell in cells.items() if one in (first, "last name", "middle name")
    )
