"""Changing and removing the items of a kit that is kept in a user's file."""

from decimal import Decimal
from pathlib import Path

import pytest

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.armoury.rules.items import Bow, Helmet, Sword
from tiltyard.games.armoury.session import ArmourySession

ROWS = [
    "Мой список",
    "имя;вид;вес;цена;урон;защита;заметка",
    'Кладенец;меч;2,50;30;10;;"две; строки\nтекста"',
    "# старый;меч;1;1;1;;",
    "Ведро;шлем;10;20;;30;=A1",
]


def amounts(*numbers):
    return map(Decimal, map(str, numbers))


def opened(path):
    return ArmourySession(path, path, True, lambda _notice: None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_only_the_items_own_cells_or_row_change(file, encoding, end):
    def saved(rows):
        return "".join(row + end for row in rows).encode(encoding)

    session = opened(path := file(saved(ROWS)))
    session.change(0, Sword(*amounts(2.5, 12.5, 10)))
    changed = [*ROWS[:2], ROWS[2].replace(";30;", ";12,5;"), *ROWS[3:]]
    assert Path(path).read_bytes() == saved(changed)
    session.change(1, Helmet(*amounts(10, 20, 31)))
    session.change(0, None)
    assert Path(path).read_bytes() == saved([*ROWS[:2], ROWS[3], ROWS[4].replace("30", "31")])
    session.equip(Bow(*amounts(1, 2, 3)))
    session.change(0, None)
    assert read_kit(path).knight == session.knight
    assert session.knight.kit == (Bow(*amounts(1, 2, 3)),)


def test_a_kit_without_a_file_can_be_emptied_and_filled_again():
    session = ArmourySession(None, None, True, pytest.fail)
    for _item in range(2):
        session.change(0, None)
    session.equip(Bow(*amounts(1, 2, 3)))
    session.change(0, Bow(*amounts(4, 5, 6)))
    assert session.knight.kit == (Bow(*amounts(4, 5, 6)),)


def test_nothing_is_removed_from_a_kit_that_another_window_has_changed(file):
    path = file("\n".join(ROWS).encode())
    first, second = opened(path), opened(path)
    first.change(0, None)
    with pytest.raises(Refusal, match="changed elsewhere"):
        second.change(0, None)
    assert read_kit(path).knight == second.knight == first.knight
