"""What real consoles bring."""

import io
import subprocess
import sys
import time

import pytest

from tests.support import COMMAND, ROOT, process, saved
from tiltyard.frontends.console.output import Output

HERO = ("hero", "--seed", 3)
PROMPT = "1-take the sword and drop the old one, 2-walk past the sword\n"


def test_the_end_of_input_saves_and_says_how_to_resume(cli):
    assert cli(*HERO).err == "No move was made, so there is nothing to save.\n"
    ran = cli(*HERO, typed="2")
    assert (ran.status, ran.err) == (0, "The game is saved. To go on: tiltyard resume 1\n")


@pytest.mark.parametrize("command", [[], ["armoury"], ["duel"]])
def test_the_end_of_input_in_a_menu_just_ends(cli, command):
    ran = cli(*command)
    assert (ran.status, ran.err, ran.out.count("Choose option:")) == (0, "", 1)


def test_a_closed_pipe_saves_without_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "hero", "--seed", "3"], cwd=ROOT, **pipes) as child:
        while b"1-take" not in child.stdout.readline():
            pass
        child.stdout.close()
        child.stdin.write(b"1\n")
        child.stdin.flush()
        assert child.stderr.read().strip() == b"The game is saved. To go on: tiltyard resume 1"
    assert child.returncode == 0
    assert "take" in saved().moves


@pytest.mark.parametrize("typed", [b"  1  \n", b"1\r\n", b"\t1", b"\xef\xbb\xbf1\r\n", b"1\r"])
def test_spaces_and_line_ends_around_an_answer(cli, typed):
    assert "You take the sword" in cli(*HERO, typed=typed).out


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("q Q й Й", "You cash out"),
        ("i I ш Ш і", "Instructions"),
        ("s S ы Ы", "The scroll\n"),
        ("e E у У е Е", "Statistics"),
        ("c C с С", "\nControls"),
    ],
)
def test_hotkeys_in_either_case_and_layout(cli, keys, shown):
    for key in keys.split():
        assert shown in cli("cards", typed=key).out.partition("C-controls")[2]


def test_the_super_game_is_confirmed_with_a_digit_only(cli):
    out = cli("cards", typed="2\n\ny\nн\nда\n".encode()).out
    assert out.count("Invalid input. Enter 1, 2, C, I, S, E or Q.") == 4
    assert saved().moves[-1] == "super"


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"3",
        b"q",
        b"01",
        b"1 1",
        "１".encode(),
        "¹".encode(),
        "١".encode(),
        b"\xff\xfe1",
        b"1\0",
    ],
)
def test_any_other_answer_gets_the_message_and_the_same_prompt(cli, line):
    out = cli(*HERO, typed=line + b"\n").out
    assert out.endswith(f"{PROMPT}Invalid input. Enter 1 or 2.\n{PROMPT}")


def test_a_huge_line_is_one_bad_answer(cli):
    out = cli(*HERO, typed=b" " * 5_000_000 + b"x1\n1\n").out
    assert (out.count("Invalid input"), out.count("You take the sword")) == (1, 1)


def test_thousands_of_bad_lines(cli):
    out = cli(*HERO, typed="x " * 5000 + "1").out
    assert (out.count("Invalid input"), out.count("You take the sword")) == (5000, 1)


def test_bad_bets_are_refused_with_the_range(cli):
    bets = "1\n0\n-5\n121\n\n2.5\n５\n" + "9" * 5000 + "\n"
    out = cli("cards", "--seed", 2, typed=bets.encode()).out
    assert out.count("A bet is a whole number from 3 to 120.") == 7
    assert saved().moves[-1] == "open 3"


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [("cp866", "Камень - "), ("cp1251", "Камень — "), ("ascii", "Kamen' - ")],
)
def test_old_encodings_get_stand_ins(encoding, expected):
    name = "Камень — «да»"
    ran = process("duel", f"{name}=4/2/2", "2/4/2", "--lang", "ru", PYTHONIOENCODING=encoding)
    assert expected in ran.stdout.decode(encoding)
    assert b"?" not in ran.stdout


def test_a_callers_stream_can_still_be_read_back():
    stream = io.TextIOWrapper(io.BytesIO(b"\xff"), encoding="utf-8")
    Output(stream)
    assert stream.read() == "\ufffd"


def test_card_frames_stay_straight_in_ascii():
    ran = process(
        "cards", "--lang", "ru", "--seed", "2", typed=b"1\n10\n", PYTHONIOENCODING="ascii"
    )
    rows = [row for row in ran.stdout.decode().splitlines() if row.startswith("|")]
    assert "Nozhnitsy" in rows[-1]
    assert {len(row) for row in rows} == {38}


def test_an_export_to_a_full_disk_is_an_error(cli):
    cli("hero", typed="2")
    code = """import errno, io, os, stat, sys, tiltyard.cli.main
class Full(io.FileIO):
    def write(self, data):
        if stat.S_ISFIFO(os.fstat(1).st_mode):  # until the output is sent to the null device
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Full(1, "w")))
sys.exit(tiltyard.cli.main.main())"""
    ran = process("export", "1", command=[sys.executable, "-c", code])
    assert (ran.returncode, ran.stderr.strip()) == (2, b"tiltyard: error: the disk is full")


def test_hotkeys_arrive_in_the_consoles_encoding():
    ran = process("cards", typed="й\n".encode("cp866"), PYTHONIOENCODING="cp866")
    assert b"You cash out" in ran.stdout


def test_a_pipe_gets_no_escape_codes_and_no_pauses(cli, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _seconds: pytest.fail("paused in a pipe"))
    out = cli("duel", "4/2/2", "2/4/2").out + cli("cards", "--seed", 2, typed="1 10 1").out
    assert "rival\n" in out
    assert "\x1b" not in out


def test_a_hostile_name_stays_text(cli):
    name = "=[b]<i>{0}%s\x1b[2J\a\u202e\udcff"
    out = cli("duel", f"{name}=4/2/2", "2/4/2", "--rules", "quick").out + cli("replay", 1).out
    assert r"=[b]<i>{0}%s\x1b[2J\x07\u202e\udcff: strength 4" in out
    assert all(line.isprintable() for line in out.split("\n"))
    assert saved().setup["fighters"][0]["name"] == name


@pytest.mark.parametrize(
    ("arguments", "english", "russian"),
    [
        ("hero --seed x", "not a whole number", "нужно целое число"),
        ("hero --seed", "expected one argument", "нужно одно значение"),
        ("hero --fast", "unrecognized arguments", "неизвестные аргументы"),
        ("hero --rules seige", "no such preset (classic, siege)", "такого набора правил"),
        ("herro", "invalid choice", "недопустимое значение"),
        ("replay", "are required", "обязательные аргументы"),
        ("export", "is required", "нужен один из"),
        ("duel 4/2/2", "two fighters", "двух бойцов"),
        ("duel 4/2/2 4/4/4", "add up to 8, not 12", "должна быть 8, а не 12"),
        ("duel 4/2/2 4/2/2:bersrker", "nearest is 'berserker'", "ближайшее — «berserker»"),
        ("cards --deck 30,0,0", "one of each kind", "по одной каждого вида"),
        ("cards --opponent human", "unknown name", "неизвестное название"),
        ("replay 7", "no saved game 7", "игры 7 нет"),
        ("armoury --kit nowhere.csv", "no such file", "такого файла"),
    ],
)
def test_bad_arguments_are_explained_in_both_languages(cli, home, arguments, english, russian):
    command, *rest = arguments.split()
    for locale, expected in (("en", english), ("ru", russian)):
        ran = cli(command, "--lang", locale, *rest)
        assert (ran.status, ran.out) == (2, "")
        assert expected in ran.err
    assert not home.exists()


@pytest.mark.parametrize(
    "name", ["👩\u200d🌾", "Sir\u00a0Kay", "山\u3000田", "🏴\U000e0067\U000e007f"]
)
def test_joined_emoji_and_spaces_of_any_width_are_text(cli, name):
    assert name in cli("duel", f"{name}=4/2/2", "2/4/2", "--rules", "quick").out


def test_what_reorders_or_breaks_a_line_is_spelt_out(cli):
    assert r"a\u202e\u2028b" in cli("duel", "a\u202e\u2028b=4/2/2", "2/4/2", "--rules", "quick").out
