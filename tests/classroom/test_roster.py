"""Reading a class's roster, from CSV and from .xlsx."""

import io
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.support import SAMPLES
from tiltyard.classroom.tournament.build_cell import cell_build
from tiltyard.classroom.tournament.roster import read_roster
from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.duel.rules.parameters import DuelRules

HEAD = "name,bot,build,note\n"
TWO = "a,random,4/2/2\nb,random,3/3/2\n"
TABLE = [["name", "bot", "build"], ["a", "random", 422], ["b", "random", "3/3/2"]]


def read(path):
    notices = []
    students = read_roster(path, DuelRules(), notices.append).students
    return [one.name for one in students], "\n".join(map(str, notices))


def workbook(*sheets, hidden=()):
    book, data = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def edited(data, old, new):
    result = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(result, "w", ZIP_DEFLATED) as target:
        assert old in source.read("xl/worksheets/sheet2.xml")
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new, 1) if "sheet2" in name else part)
    return result.getvalue()


def test_the_sample_of_version_1_opens(monkeypatch):
    monkeypatch.chdir(SAMPLES)
    roster = read_roster("roster-v1.csv", DuelRules())
    assert roster.path == str(SAMPLES / "roster-v1.csv")
    assert roster.students == [
        ("First", "first/bot.py:fighter", (4, 2, 2)),
        ("Второй", "run:node bot.js", (3, 3, 2)),
        ("Absent", "", None),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "name,bot,расклад,version\nЁж,a.py:b,4/2/2,1\nУж,random,1/2/5,1",
        "Класс;;;\r\n№;Боец;ИМЯ;Бот\r\n1;04.02.2002;Ёж;a.py:b\r\n;;;\r\n2;01.02.05;Уж;Random\r\n",
        "name\tbot\tbuild\nЁж \ta.py:b\t4/2/2002\n#Кот\nname\tbot\tbuild\nУж\trandom\t125",
        "name,bot,build\nЁж,a.py:b,422,a note\nbuild,name,bot\n1 2 5,Уж,random",
        '"note";"name";"bot";"build"\n"x,\ny,";"Ёж";"a.py:b";"422"\n"";"Уж";"random";"125"',
        "Teacher,Ivanov,2025-09-01\n#,name,bot,build\n#1,Ёж,a.py:b,422\n#2,Уж,random,125\n3,,,",
        "group,name,bot,build\n#N/A,Ёж,a.py:b,422\n#Н/Д,Уж,random,125",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16"])
def test_a_roster_as_a_spreadsheet_saves_it(file, saved, encoding):
    assert read_roster(file(saved.encode(encoding)), DuelRules(), pytest.fail).students == [
        ("Ёж", "a.py:b", (4, 2, 2)),
        ("Уж", "random", (1, 2, 5)),
    ]


@pytest.mark.parametrize(
    ("headings", "cells", "name"),
    [
        ("First name,Surname,ID number", "Ann,Lee,7", "Ann Lee"),
        ("firstname,lastname", "Ann,Lee", "Ann Lee"),
        ("Last Name,First Name,Email Address", "Lee,Ann,a@b.c", "Lee Ann"),
        ("Name,Surname", "Ann,Lee", "Ann Lee"),
        ("Name,Surname", "Ann Lee,Lee", "Ann Lee"),
        ("Full Name,First Name,Last Name", "Ann Lee,Ann,Lee", "Ann Lee"),
        ("Student,ID,SIS User ID", '"Lee, Ann",1,2', "Lee, Ann"),
        ("student,name", "17,Ann", "Ann"),
        ("Timestamp,Your name:", "2025/09/01 10:00,Ann", "Ann"),
        ("Фамилия,Имя,Отчество", "Ли,Анна,Ильинична", "Ли Анна Ильинична"),
        ("Имя,Фамилия,Отчество", "Анна,Ли,", "Анна Ли"),
        ("Имя,Почта,Ф. И. О.", ",anonymous,Ли Анна", "Ли Анна"),
        ('"Фамилия, имя"', "Ли Анна", "Ли Анна"),
    ],
)
def test_names_as_learning_platforms_export_them(file, headings, cells, name):
    other = cells.replace("Ann", "Bob").replace("Анна", "Яна")
    text = f"{headings},Your bot,Build (4/2/2)\n{cells},random,422\n{other},,"
    assert read(file(text))[0][0] == name


def test_a_platforms_row_of_points_is_no_student(file):
    assert read(file(f"Student,bot,build\n    Points Possible,,\n{TWO}")) == (["a", "b"], "")


@pytest.mark.parametrize(
    "rows",
    [
        'c,random,422,"late, sent again\nd,random,422,\n',
        'c,random,422,"late',
        'c,random,422,"late\nd,random,422,"sent again"\n',
        'c,random,422,"late\nd,random,422,a 5"\n',
        'c,random,422,"late\nd, random, 422\ne,random,422,"\n',
        'c,,,"late\nd,,,ill"\n',
        '"c,random,422\nd",random,422\n',
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_an_open_quote_is_refused_at_its_line(file, rows, delimiter):
    with pytest.raises(Refusal, match="line 4: a quote"):
        read(file((HEAD + TWO + rows).replace(",", delimiter)))


def test_an_open_quote_in_a_kit_is_refused(file):
    kit = 'kind,weight,cost,damage,note\nsword,1,1,1,"old\nbow,2,2,2,\nspear,3,3,3,9"'
    with pytest.raises(Refusal, match="line 2: a quote"):
        read_kit(file(kit))


@pytest.mark.parametrize(
    "note", ["late,\nill, sorry, truly, sir", 'said ""no""\n\n4/2/2', "marks:\n5,4,5,5", "x\n"]
)
def test_a_note_may_have_several_lines(file, note):
    assert read(file(f'{HEAD}c,random,422,"{note}" \n{TWO}')) == (["c", "a", "b"], "")


def test_a_row_that_is_passed_over_is_named_if_it_is_like_a_student(file):
    rows = "# a remark\n#A,Ann,random,422\n#,Bob,,\nEve\nA,a,,\nA,b,,"
    names, notices = read(file(f"group,name,bot,build\n{rows}"))
    assert names == ["a", "b"]
    assert [line.split("'")[1] for line in notices.split("\n")] == ["Ann", "Bob", "Eve"]


@pytest.mark.parametrize(
    "cell", ["422", "422.0", "4 2 2", "4-2-2", "'4/2/2", "04.02.2002", "4/2/02", "4/2/2002 0:00"]
)
def test_a_build_keeps_the_order_in_which_it_was_typed(cell):
    assert cell_build(cell, DuelRules()) == (4, 2, 2)


def test_a_date_with_one_allowed_reading_is_a_build():
    assert cell_build("2003-03-03", DuelRules(points=9)) == (3, 3, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,random,4/2/2", "no row has the headings"),
        ("Фамилия,Имя,бот\n", "line 1: the column 'build' is missing"),
        (HEAD + "a,random,4/2/2", "from 2 to 100 students, and this one has 1"),
        (HEAD + "".join(f"{number}\n" for number in range(101)), "this one has 101"),
        (HEAD + "a,random,5/5/5", "line 2: 5/5/5: the stats"),
        (HEAD + "a,random,37291", "line 2: '37291' is not a build"),
        (HEAD + "a,random,2002-04-02", "a date with two readings (2/4/2, 4/2/2)"),
        (HEAD + "a,random,2001/2/5", "a date with three readings (5/2/1, 2/5/1, 1/2/5)"),
        (HEAD + "a,random,2005-05-05 00:00:00", "5/5/5: the stats"),
        (HEAD + "a,random,2025-09-01", "no reading"),
        (HEAD + "a,random,25.02.1901", "formatted as text"),
        (HEAD + "a,random", "line 2: the build is missing"),
        (HEAD + ",random,4/2/2", "line 2: the name is missing"),
        (HEAD + "#REF!,random,4/2/2", "line 2: '#REF!' is not a name"),
        (HEAD + "a,,\n\na,,", "line 4: 'a' is given twice, first in line 2"),
        ("name,bot,build,имя\na,,", "line 1: 'name' is given twice"),
        ("name,bot,build,version\na,,,2", "format version 2"),
        ("c,random,422\n" + HEAD + TWO, "line 1: this student stands above"),
        (HEAD + TWO + "c;random;4/2/2", "line 4: the cells of this row"),
        ("id,name,bot,build\n1;c;random;4/2/2", "line 2: the cells of this row"),
        (HEAD + TWO + 'c,random,422,"x\nd",random,422', "line 4: 'random' stands under no"),
        ("build,bot,name\n422,random,Lee, Ann", "line 2: 'Ann' stands under no heading"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_bad_roster_is_refused_before_any_bot_runs(cli, file, text, cause):
    out = file("old", "class.html")
    ran = cli("lab", "tournament", "--roster", file(text), "--out", out)
    assert (ran.status, Path(out).read_text()) == (2, "old")
    assert cause in ran.err


def test_every_bad_row_is_reported_at_once(cli, file):
    ran = cli("lab", "tournament", "--roster", file(f"{HEAD}c,x,555\n{TWO},x,422\na,x,422"))
    assert [line.split(": ")[1] for line in ran.err.splitlines()[:3]] == [
        "line 2",
        "line 5",
        "line 6",
    ]
    assert ran.status == 2


def test_a_workbook_is_read_whole_from_the_sheet_with_the_headings(file):
    data = workbook([["c", "random", 422]], [["Title"], [], *TABLE], TABLE, hidden=[2])
    names, notices = read(file(data, "r.XLSX"))
    assert (names, notices.count("holds builds")) == (["a", "b"], 2)
    data = edited(workbook(TABLE), b'ref="A1:C3"', b'ref="A1:A1"')
    data = edited(data, b"<v>422</v>", b"<f>211*2</f><v>422.0</v>")
    data = edited(data, b"</sheetData>", b'<row r="2000"><c r="A2000"/></row></sheetData>')
    assert read(file(data, "r.xlsx")) == (["a", "b"], "")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook(TABLE, TABLE), r"several sheets .*\(S0, S1\)"),
        (lambda: workbook([*TABLE, [], ["c", "x", date(2002, 4, 2)]]), "line 5: .* two readings"),
        (lambda: workbook([*TABLE, ["=X1", "=X2", "=X3"]]), "line 4: .* formula with no value"),
        (lambda: edited(workbook(TABLE), b"<row", b"<row/>" * 10**6 + b"<row"), "past the limit"),
        (lambda: edited(workbook(TABLE), b'<row r="3"', b'<row r="9999999999"'), "past the limit"),
        (
            lambda: edited(workbook(TABLE), b"<work", b'<!DOCTYPE a [<!ENTITY b "c">]><work'),
            "limit",
        ),
        (lambda: edited(workbook(TABLE), b"</sheetData>", b""), "damaged"),
        (lambda: HEAD + TWO, "not an .xlsx workbook"),
    ],
)
def test_a_bad_workbook_is_refused(file, monkeypatch, make, cause):
    monkeypatch.setattr("tiltyard.store.workbooks.MAX_CELLS", 1000)
    with pytest.raises(Refusal, match=cause):
        read(file(make(), "r.xlsx"))


@pytest.mark.parametrize("name", ["r.xls", "r.ods"])
def test_other_workbooks_are_to_be_saved_again(file, name):
    with pytest.raises(Refusal, match=r"save it as \.xlsx or \.csv"):
        read(file(b"\0\1", name))


@pytest.mark.parametrize(
    "text",
    [
        f"```csv\n{HEAD}{TWO}```\n",
        f"{HEAD}~~~\n{TWO}~~~~,,,\n",
        "```\nbot,name,build\nrandom,a,422\n```\n``` csv\nrandom,b,332\n```",
        "| name | bot | build |\n|---|:-:|--:|\n| a | random | 422 |\n| b | random | 332 |",
    ],
)
def test_markdown_from_a_chat_is_no_student(file, text):
    assert read(file(text, "class.csv")) == (["a", "b"], "")
