"""No kit is overwritten or dropped: by saving, by another window, or by opening another."""

from decimal import Decimal
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.support import process, without
from tiltyard.games import GAMES
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.armoury.rules.items import Bow, Helmet, Sword
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.session.browser import Browser
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings

NOTED = "К турниру\nвид;вес;цена;урон;защита\n# не продавать\nмеч;2,5;30;10;\n\n#лук;3;25;7;\n"
SWORD, BOW = Sword(Decimal("2.5"), Decimal(30), Decimal(10)), Bow(*map(Decimal, (1, 2, 3)))
HELMET, ADD_HELMET = Helmet(Decimal("0.5"), Decimal(8), Decimal(9)), "3 2 0.5 8 9 6"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_file_keeps_its_bytes_and_gains_rows_like_its_own(cli, file, encoding, end):
    path = Path(file(data := NOTED.replace("\n", end).encode(encoding)))
    cli("armoury", "--kit", path, "--save", path, typed="6")
    assert path.read_bytes() == data
    cli("armoury", "--kit", path, "--save", path, typed=ADD_HELMET)
    assert path.read_bytes() == f"{NOTED}шлем;0,5;8;;9\n".replace("\n", end).encode(encoding)
    assert not list(path.parent.glob("*.bak"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "Type;Weight;Cost;Damage\nSword;2.5;30;10",
            "Type;Weight;Cost;Damage;Protection\nSword;2.5;30;10\nHelmet;0.5;8;;9\n",
        ),
        (
            'kind,weight,cost,damage,"my\n"\nsword,"2,5",30,10,x\n',
            'kind,weight,cost,damage,"my\n",protection\nsword,"2,5",30,10,x\nhelmet,"0,5",8,,,9\n',
        ),
    ],
)
def test_a_new_column_is_headed_like_the_others(cli, file, before, after):
    path = file(before.encode())
    cli("armoury", "--kit", path, "--save", path, typed=ADD_HELMET)
    assert Path(path).read_bytes() == after.encode()
    assert read_kit(path).knight.kit == (SWORD, HELMET)


def test_windows_on_one_file_keep_each_others_items(file):
    path, told = file(NOTED), []
    idle, first, second = (ArmourySession(path, path, True, told.append) for _ in range(3))
    first.equip(BOW)
    second.equip(HELMET)
    for window in (idle, first, second):
        window.save()
    assert read_kit(path).knight.kit == second.knight.kit == (SWORD, BOW, HELMET)
    assert ["changed elsewhere" in str(notice) for notice in told] == [True]


def test_a_file_that_has_stopped_being_a_kit_is_copied_first(file):
    session = ArmourySession(path := file(NOTED), path, True, print)
    Path(path).write_text("half an edit")
    session.equip(BOW)
    assert Path(f"{path}.1.bak").read_text() == "half an edit"
    assert read_kit(path).knight.kit == (SWORD, BOW)


def test_a_workbook_is_read_and_never_overwritten(cli, tmp_path):
    book, path, copy = Workbook(), tmp_path / "kit.xlsx", tmp_path / "kit.csv"
    sheet = book.create_sheet()
    for row in (["К турниру"], ["Вид", "Вес", "Цена", "Урон", ""], ["меч", 2.5, 30, 10, "@дед"]):
        sheet.append(row)
    book.save(path)
    data = path.read_bytes()
    for target in (path, tmp_path / "new.xlsx"):
        ran = cli("armoury", "--kit", path, "--save", target, typed=ADD_HELMET)
        assert (ran.status, "only as CSV" in ran.err) == (2, True)
    assert (path.read_bytes(), list(tmp_path.glob("*.xlsx"))) == (data, [path])
    cli("armoury", "--kit", path, "--save", copy, typed=ADD_HELMET)
    assert read_kit(str(copy)).knight.kit == (SWORD, HELMET)
    assert "меч,2.5,30,10,'@дед" in copy.read_text("utf-8")


def visit(browser=None):
    shell = Navigator(GAMES, Settings(), print, browser=browser)
    GAMES["armoury"].open(shell)
    return shell, shell.pages[-1]


def test_both_halls_keep_the_kit_and_the_statements_program_does_not(cli):
    typed = f"5 1 {ADD_HELMET} 5 1 2 6".replace(" ", "\n").encode()
    ran = process("--plain", typed=typed, command=without("charset_normalizer"))
    assert b"Helmet{protection=9, weight=0.5, cost=8}" in ran.stdout
    page = visit()[1]
    assert page.session.knight.kit[-1] == HELMET
    page.session.equip(BOW)
    assert visit()[1].session.knight.kit[-2:] == (HELMET, BOW)
    assert "0.5" not in cli("armoury", typed="2 6").out


def test_a_page_shows_the_stats_of_the_kit_that_it_has_joined():
    shell, page = visit()
    visit()[1].session.equip(BOW)
    for key in ("E", "enter"):
        shell.handle(Choose(key))
    assert page.screen().scene == visit()[1].screen().scene


def test_every_kit_that_was_put_aside_comes_back():
    shell, page = visit(browser := Browser())
    page.session.equip(BOW)
    kits = [page.session.knight.kit]
    for text in (NOTED, NOTED + "шлем;0,5;8;;9"):
        browser.upload = ("kit.csv", text.encode("cp1251"))
        shell.handle(Choose("I"))
        kits.append(page.session.knight.kit)
    assert kits[1:] == [(SWORD,), (SWORD, HELMET)]
    shell.handle(Choose("N"))
    shell, page = visit(browser)
    for kit in kits[::-1] * 2:
        shell.handle(Choose("U"))
        assert page.session.knight.kit == kit
