"""A class's roster: CSV with a student's name, bot and build in each row."""

import os
import re
from typing import NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import player_name
from tiltyard.games.duel.rules.fighters import MAX_NAME
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.store.csv_text import DELIMITERS, Row, csv_rows, word
from tiltyard.store.files import KIB, at_line, blamed_on, check_written_version, read_text

VERSION = 1
MAX_BYTES = 256 * KIB
MAX_STUDENTS = 100
_NEEDED = {"name": "имя", "bot": "бот", "build": "боец"}
_HEADINGS = {
    one: key for key, other in {**_NEEDED, "version": "версия"}.items() for one in (key, other)
} | {"расклад": "build"}
# A spreadsheet takes 4/2/2 for a date, and saves it as 04.02.2002 or 2004-02-02, in the same order.
_BUILD = re.compile(r" ?[/.-] ?".join([r"(?:20(?=[0-9]{2}))?([0-9]{1,2})"] * 3))


class Student(NamedTuple):
    name: str
    bot: str  # empty if he has handed in nothing
    build: Build | None


class Roster(NamedTuple):
    folder: str  # where the bots run
    students: list[Student]


def read_roster(path: str, rules: DuelRules) -> Roster:
    students: dict[str, Student] = {}
    with blamed_on(path):
        headings, *rows = _table(read_text(path, MAX_BYTES))
        row = headings
        try:
            columns = _columns(headings)
            for row in rows:
                cells = dict.fromkeys(_NEEDED, "") | dict(zip(columns, row.cells, strict=False))
                if (
                    row.is_comment
                    or row.cells == headings.cells
                    or not any(map(cells.get, _NEEDED))
                ):
                    continue
                if (student := _student(cells, rules)).name in students:
                    raise Refusal("'{key}' is given twice", key=student.name)
                students[student.name] = student
        except Refusal as cause:
            raise at_line(row.line, cause) from None
        if not 2 <= len(students) <= MAX_STUDENTS:
            raise Refusal(
                "a roster needs from 2 to {limit} students, and this one has {count}",
                limit=MAX_STUDENTS,
                count=len(students),
            )
    return Roster(os.path.dirname(os.path.abspath(path)), list(students.values()))


def _table(text: str) -> list[Row]:
    """The rows from the headings on. What stands above those is a title."""
    for delimiter in DELIMITERS:
        rows = csv_rows(text, delimiter)
        for index, row in enumerate(rows):
            if set(_NEEDED) <= {_HEADINGS.get(word(cell)) for cell in row.cells}:
                return rows[index:]
    raise Refusal("no row has the headings name, bot and build")


def _columns(headings: Row) -> list[str]:
    """Each column's meaning, which is empty for a column of the teacher's own."""
    columns = [_HEADINGS.get(word(cell), "") for cell in headings.cells]
    for column in filter(None, columns):
        if columns.count(column) > 1:
            raise Refusal("'{key}' is given twice", key=column)
    return columns


def _student(cells: dict[str, str], rules: DuelRules) -> Student:
    check_written_version(cells.get("version", ""), VERSION)
    name, bot = " ".join(cells["name"].split()), player_name(cells["bot"])
    if not name:
        raise Refusal("the name is missing")
    if len(name) > MAX_NAME:
        raise Refusal("a name can have at most {limit} characters", limit=MAX_NAME)
    if not bot and not cells["build"]:
        return Student(name, bot, None)
    if not (found := _BUILD.fullmatch(cells["build"])):
        raise Refusal(
            "'{text}' is not a build; write strength/agility/endurance, such as 4/2/2",
            text=excerpt(cells["build"]),
        )
    rules.check_build(build := Build(*map(int, found.groups())))
    return Student(name, bot, build)
