"""A class's roster: a table with a student's name, bot and build in each row."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from tiltyard.classroom.tournament.build_cell import cell_build, readings
from tiltyard.classroom.tournament.roster_columns import Columns, Entry
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import is_users_bot, player_name
from tiltyard.games.duel.rules.fighters import MAX_NAME
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.store.csv_text import DELIMITERS, FORMULA_ERROR, Row
from tiltyard.store.files import KIB, at_line, blamed_on, check_written_version
from tiltyard.store.tables import Table, find_table, read_tables

VERSION = 1
MAX_BYTES = 256 * KIB
MAX_STUDENTS = 100
_ROW_NUMBER = re.compile(r"# ?[0-9]+\.?")
# A table that is pasted from a chat brings Markdown's code fences, or its line under the headings.
_MARKDOWN = re.compile(r"(```|~~~)[`~]* ?\w*|[-:]{3,}")
# Learning platforms put rows with these labels among the students.
_SUMMARY = re.compile(
    "points possible|points|date|(class|overall|group) average"
    "|возможные баллы|баллы|дата|общее среднее|среднее по группе|средняя оценка",
    re.IGNORECASE,
)

Warn = Callable[[Refusal], None]


class Student(NamedTuple):
    name: str
    bot: str  # It is empty if he has handed in nothing.
    build: Build | None


class Roster(NamedTuple):
    path: str  # The path is absolute.
    students: list[Student]


def read_roster(path: str, rules: DuelRules, warn: Warn = lambda _notice: None) -> Roster:
    """`warn` is told of what is passed over, and of each bad row if there are several."""

    def notify(cause: Refusal) -> None:
        warn(Refusal("{place}: {cause}", place=path, cause=cause))

    with blamed_on(path):
        table = _class_table(read_tables(path, MAX_BYTES, _is_headings), rules, notify)
        rows = [row for row in table.rows if not _MARKDOWN.fullmatch("".join(row.cells))]
        students = _students(rows, rules, notify)
    return Roster(os.path.abspath(path), students)


def _is_headings(row: Row) -> bool:
    return not Columns(row).missing()


def _class_table(tables: list[Table], rules: DuelRules, notify: Warn) -> Table:
    """Returns the one visible sheet that has the headings."""
    if not (found := find_table(tables, _is_headings)):
        raise _no_headings([row for table in tables if not table.is_hidden for row in table.rows])
    for table in tables:
        if table is not found and any(_holds_build(row.cells, rules) for row in table.rows):
            notify(Refusal("the sheet '{name}' holds builds, but is passed over", name=table.sheet))
    return found


def _no_headings(rows: list[Row]) -> Refusal:
    for row in rows:
        if len(missing := Columns(row).missing()) == 1:
            return at_line(row.line, Refusal("the column '{column}' is missing", column=missing[0]))
    return Refusal("no row has the headings name, bot and build")


def _students(rows: list[Row], rules: DuelRules, notify: Warn) -> list[Student]:
    """Every row gives a student, a fault or a notice, unless nothing in it is like a student."""
    headings = next(filter(_is_headings, rows))
    columns, students = Columns(headings), list[Student]()
    lines: dict[str, int] = {}
    faults: dict[int, Refusal] = {}
    for row in rows:
        try:
            if _is_headings(row):  # A second table below the first may have another order.
                if row.cells[0] == headings.cells[0] or not row.is_comment:
                    columns = Columns(row)
                    columns.check()
            elif _is_student(row, columns, row.line < headings.line, rules, notify):
                entry = columns.entry(row)
                if (first := lines.setdefault(entry.name, row.line)) != row.line and entry.name:
                    raise Refusal(
                        "'{key}' is given twice, first in line {line}",
                        key=excerpt(entry.name, MAX_NAME),
                        line=first,
                    )
                students.append(_student(entry, rules))
        except Refusal as cause:
            faults[row.line] = at_line(row.line, cause)
    count = len(students) + len(faults)
    if count > MAX_STUDENTS or (count < 2 and not faults):
        raise Refusal(
            "a roster needs from 2 to {limit} students, and this one has {count}",
            limit=MAX_STUDENTS,
            count=count,
        )
    if len(faults) == 1:
        raise faults.popitem()[1]
    if faults:
        for fault in faults.values():
            notify(fault)
        raise Refusal("correct these lines: {lines}", lines=", ".join(map(str, faults)))
    return students


def _is_student(row: Row, columns: Columns, is_above: bool, rules: DuelRules, notify: Warn) -> bool:
    """Gives a notice for a row that is passed over, if it may have been meant for a student."""
    entry = columns.entry(row)
    has_fighter = _holds_build([entry.build.lstrip("# ")], rules) or is_users_bot(entry.bot)
    if row.is_comment and not (_ROW_NUMBER.fullmatch(row.cells[0]) and any(row.cells[1:])):
        has_name = len(row.cells) == columns.width and entry.name not in ("", row.cells[0])
        if has_fighter or has_name:
            name = excerpt(entry.name, MAX_NAME)
            notify(
                at_line(
                    row.line, Refusal("'{name}' is left out, as the row starts with #", name=name)
                )
            )
        return False
    if is_above and has_fighter and entry.name:
        raise Refusal("this student stands above the headings; move the headings to the top")
    if is_above or (_SUMMARY.fullmatch(entry.name) and not has_fighter):
        return False
    _check_placing(row, columns, rules)
    if entry.name or entry.bot or entry.build:
        return True
    if words := next((excerpt(cell) for cell in row.cells if any(map(str.isalpha, cell))), ""):
        notice = Refusal(
            "'{text}' is passed over, as the row has no name, bot or build", text=words
        )
        notify(at_line(row.line, notice))
    return False


def _holds_build(cells: list[str], rules: DuelRules) -> bool:
    """Whether a cell is like a build. Today's date is not, since its year is too large a stat."""
    return any(max(build) <= rules.stat_range[1] for cell in cells for build in readings(cell))


def _check_placing(row: Row, columns: Columns, rules: DuelRules) -> None:
    """Refuses a row whose cells have slipped out of their columns, or have run into one."""
    entry, strays = columns.entry(row), list(filter(None, row.cells[columns.width :]))
    if _holds_build(strays, rules) or (strays and columns.ends_in_text()):
        raise Refusal(
            "'{value}' stands under no heading; a cell that holds the delimiter needs quotes",
            value=excerpt(strays[0]),
        )
    if not entry.bot and not entry.build:
        cells = [entry.name] if entry.name else row.cells
        pieces = [piece for cell in cells for piece in re.split(f"[{DELIMITERS} ]", cell)]
        if len(list(filter(None, pieces))) > 2 and _holds_build(pieces, rules):
            raise Refusal("the cells of this row are not under their headings")


def _student(entry: Entry, rules: DuelRules) -> Student:
    check_written_version(entry.version, VERSION)
    name, bot = entry.name, player_name(entry.bot)
    if not name:
        raise Refusal("the name is missing")
    if any(map(FORMULA_ERROR.fullmatch, name.split())):
        raise Refusal("'{text}' is not a name, but a formula with no value", text=excerpt(name))
    if len(name) > MAX_NAME:
        raise Refusal("a name can have at most {limit} characters", limit=MAX_NAME)
    if bot and not entry.build:
        raise Refusal("the build is missing")
    return Student(name, bot, cell_build(entry.build, rules) if entry.build else None)
