from decimal import Decimal
from pathlib import Path

import pytest

from tests.support import ROOT
from tiltyard.games.armoury.files.kit_file import MAX_BYTES, read_kit
from tiltyard.games.armoury.files.kit_writing import kit_bytes
from tiltyard.games.armoury.rules.items import Lance, Shield, Sword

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
    assert read_kit(file(content)).knight.kit == KIT


def test_a_kit_survives_the_round_trip():
    example = ROOT / "examples/kit.csv"
    assert kit_bytes(read_kit(str(example)).knight).decode() == example.read_text()


@pytest.mark.parametrize("leaving", ["6", ""])
def test_the_kit_is_saved_however_the_visit_ends(cli, file, leaving):
    path = file(CLEAN)
    assert cli("armoury", "--kit", path, "--save", path, typed=f"3 1 7 8 9 {leaving}").status == 0
    assert read_kit(path).knight.kit[:2] == KIT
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
        ("kind,weight,cost,damge\nsword,1,1,1", "'damge'; the nearest valid key is 'damage'"),
        ("kind,weight,cost,name\nsword,1,1,Old", "line 2: the column 'damage' is missing"),
        ("kind,weight,cost,damage,notes\nsword,2,5,15,8,", "decimal comma needs quotes"),
        (CLEAN + "kind,cost,weight,damage\nsword,1,2,3", "line 4: unknown name 'kind'"),
        ("1,sword,1,1,1,\n" + CLEAN, "no row of headings"),
        (HEAD + 'sword,1,"1,500",1,', "1,500 could be thousands or a fraction"),
        (HEAD + "sword,0.125,1,1,", "'0.125' is not a number"),
        (HEAD + "sword,1,1E+99,1,", "'1E+99' is not a number"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_files_name_the_file_the_place_and_the_cause(cli, file, content, message):
    path = file(content)
    ran = cli("armoury", "--kit", path)
    assert (ran.status, ran.out) == (2, "")
    assert f"{path}: " in ran.err
    assert message in ran.err


@pytest.mark.parametrize(
    ("headings", "rows", "passed_over"),
    [
        ("name,{},notes", ["Old Ash,{},split", ",{},"], "name, notes"),
        (",{}", ["0,{}", "1,{}"], "#1"),
        ("#,{}", ["1,{}", "2,{}"], "#"),
        ("{},", ["{},1", "{},2"], "#6"),
        ("№,Предмет,{}", ["1,Ясень,{}", "2,,{}", "3,купить шлем"], "№, Предмет"),
    ],
)
def test_the_users_own_columns_are_passed_over_and_kept(cli, file, headings, rows, passed_over):
    clean = [*CLEAN.splitlines(), ""]
    lines = [line.format(cells) for line, cells in zip([headings, *rows], clean, strict=False)]
    path = file("\n".join(lines))
    ran = cli("armoury", "--kit", path, "--save", path, typed="3 1 7 8 9 6")
    assert ran.err == f"{path}: these columns are passed over: {passed_over}\n"
    assert read_kit(path).knight.kit == (*KIT, Sword(*map(Decimal, (7, 8, 9))))
    assert Path(path).read_text("utf-8-sig").splitlines()[:-1] == lines


def test_a_table_gains_the_column_that_a_new_item_needs(cli, file):
    path = file("Мечи\nИмя;Вид;Вес;Цена;Урон\n=Кладенец;меч;3;15;8\n#2;меч;1;1;1\n")
    ran = cli("armoury", "--kit", path, "--save", path, typed="3 2 0.5 8 9 6")
    assert "line 4: # makes this row a comment" in ran.err
    assert Path(path).read_text("utf-8").splitlines() == [
        "Мечи",
        "Имя;Вид;Вес;Цена;Урон;Защита",
        "=Кладенец;меч;3;15;8",
        "#2;меч;1;1;1",
        ";шлем;0,5;8;;9",
    ]


def test_the_same_items_with_other_notes_are_copied_first(cli, file):
    noted = CLEAN.replace("\n", ",mine\n")
    path = file(noted, "noted.csv")
    cli("armoury", "--kit", file(CLEAN), "--save", path, typed="6")
    assert Path(f"{path}.1.bak").read_text() == noted


@pytest.mark.parametrize(
    "cost",
    [
        *("1234.5", "1234,5000", "1,234.50", "1.234,50", "1\u00a0234,50 ₽", "$1,234.50"),
        *("1'234.5", "1.2345E+03", "1234.5000000000002", "1 234,5 р."),
    ],
)
def test_numbers_as_a_spreadsheet_writes_them(file, cost):
    [item] = read_kit(file(f'{HEAD}sword,.5,"{cost}",0.000,')).knight.kit
    assert item == Sword(Decimal("0.5"), Decimal("1234.5"), Decimal(0))
