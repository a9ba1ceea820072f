from decimal import Decimal
from pathlib import Path

import pytest

from tests.support import ROOT
from tiltyard.games.armoury.items import Lance, Shield
from tiltyard.store.kit_file import MAX_BYTES, read_kit, write_kit

HEAD = "kind,weight,cost,damage,protection\n"
CLEAN = HEAD + "lance,2.5,30,10,\nshield,10,20,,30\n"
RUSSIAN = "Амуниция;;\n\nВид;Вес;Цена;Урон;Защита\nКопьё;2,5;30;10;\n;;;;\nЩИТ;10;20;;30\n"
KIT = (Lance(*map(Decimal, ("2.5", 30, 10))), Shield(*map(Decimal, (10, 20, 30))))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.upper().replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("weight", "Вес, кг"),
        CLEAN.replace("2.5", '"2,5"').replace(",,", ",0,"),
        "sep=;\n" + CLEAN.replace(",", " ; "),
        "cost,protection,damage,kind,weight,\n30,,10,lance,2.50,\n20,30,,shield,10,",
        *(RUSSIAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1251")),
    ],
)
def test_untidy_files_mean_the_same(file, content):
    assert read_kit(file(content)).kit == KIT


def test_a_kit_survives_the_round_trip(tmp_path):
    example = ROOT / "examples/kit.csv"
    write_kit(str(tmp_path / "kit.csv"), read_kit(str(example)))
    assert (tmp_path / "kit.csv").read_text() == example.read_text()


@pytest.mark.parametrize("leaving", ["6", ""])
def test_the_kit_is_saved_however_the_visit_ends(cli, file, leaving):
    path = file(CLEAN)
    assert cli("armoury", "--kit", path, "--save", path, typed=f"3 1 7 8 9 {leaving}").status == 0
    assert read_kit(path).kit[:2] == KIT
    assert "Sword{damage=9, weight=7, cost=8}" in cli("armoury", "--kit", path, typed="2").out


def test_another_kit_in_the_way_is_copied_first(cli, file):
    path = file(CLEAN, "my kit.csv")
    ran = cli("armoury", "--full", "--save", path)
    assert Path(f"{path}.1.bak").read_text() == CLEAN
    assert f"{path}.1.bak" in ran.err
    assert f'armoury --kit "{path}" --save "{path}" --full' in ran.err


def test_a_file_that_is_no_kit_is_never_overwritten(cli, file):
    path = file("my thesis")
    ran = cli("armoury", "--save", path, typed="6")
    assert (ran.status, Path(path).read_text()) == (2, "my thesis")


def test_a_place_that_cannot_be_saved_to_is_refused_at_once(cli, tmp_path):
    for path in (tmp_path, tmp_path / "nowhere/kit.csv"):
        assert cli("armoury", "--save", path, typed="6")[:2] == (2, "")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            CLEAN.replace("cost", "cots"),
            "line 1: unknown key 'cots'; the nearest valid key is 'cost'",
        ),
        (HEAD + "\nswrod,1,1,1,", "line 3: unknown name 'swrod'; the nearest is 'sword'"),
        (HEAD + "=cmd(),1,1,1,", "unknown name '=cmd()'"),
        (HEAD + "sword,-1,1,1,", "line 2: column 'weight': '-1' is not a number"),
        (HEAD + "sword,1,1,,", "column 'damage'"),
        (HEAD + "sword,1,1,1,5", "'sword' has no protection"),
        (HEAD + "shield,2,5,20,,30", "decimal comma needs quotes"),
        ("kind,weight,damage\nsword,1,1", "the column 'cost' is missing"),
        ("sword,1,1,1,\n" + CLEAN, "no row of headings"),
        ("kind,weight,cost,damage,version\nsword,1,1,1,2", "format version 2"),
        (HEAD + "sword,1,1,1,\n" * 10_001, "at most 10000 items"),
        (CLEAN + "\n" * MAX_BYTES, "limit of 1024 KiB"),
        ("", "the file is empty"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_files_name_the_file_the_place_and_the_cause(cli, file, content, message):
    path = file(content)
    ran = cli("armoury", "--kit", path)
    assert (ran.status, ran.out) == (2, "")
    assert f"{path}: " in ran.err
    assert message in ran.err
