"""Through a real pseudo-terminal."""

import re
import signal
import sys
import time

import pexpect
import psutil
import pytest

from tests.support import COMMAND, NO_TERMINAL, ROOT, SAMPLES, play_out, saved, terminal, wait_for

pytest.importorskip("termios", reason=NO_TERMINAL)
ESCAPE = "\x1b"


def wait_until_asleep(child):
    """Python notices a signal that comes between a prompt and its read only after the read."""
    if sys.platform == "linux":
        family = [first := psutil.Process(child.pid), *first.children()]
        wait_for(lambda: all(one.status() == psutil.STATUS_SLEEPING for one in family))
    else:  # Other systems may call a process running while it waits for input.
        time.sleep(0.2)


def wait_until_reading(child):
    child.expect("\n> ")
    wait_until_asleep(child)


def test_hero_end_to_end():
    def careful(text):
        return "1" if "и вы победите" in text or "сильнее вашего" in text else "2"

    text, status = play_out(terminal("hero", "--seed", "1", LANG="ru_RU.UTF-8"), careful)
    assert status == 0
    assert "Победа!" in text


def test_a_duel_end_to_end():
    child = terminal("duel", "4/2/2:human", "2/4/2:fencer", "--rules", "quick", "--seed", "1")
    text, status = play_out(child, lambda _text: "2")
    assert status == 0
    assert "wins!" in text


def test_two_people_do_not_see_each_others_choices():
    child = terminal("duel", "4/2/2:human", "2/4/2:human", "--rules", "quick")
    text, status = play_out(child, lambda _text: "2")
    assert status == 0
    assert "Petya wins!" in text
    assert text.count("\n> ") == text.count("\n> \r\n") > 10


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_the_echo_is_back_after_a_signal_at_a_hidden_prompt(number):
    child = terminal("duel", "4/2/2:human", "2/4/2:human")
    wait_until_reading(child)
    assert not child.getecho()
    child.kill(number)
    child.expect("nothing to save")
    assert child.getecho()
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 128 + number


def test_a_secret_move_stays_hidden_after_ctrl_z_and_fg():
    shell = pexpect.spawn("bash --norc", cwd=ROOT, encoding="utf-8", timeout=60)
    shell.sendline(f"'{COMMAND[0]}' -m tiltyard duel 4/2/2:human 2/4/2:human")
    wait_until_reading(shell)
    for _time in range(2):
        shell.sendcontrol("z")
        shell.expect("Stopped")
        shell.sendline("fg")
        shell.expect("2/4/2:human\r\n.*2/4/2:human\r\n")
        assert shell.waitnoecho(60)
        wait_until_asleep(shell)
    shell.sendline("3")
    shell.expect("\n> ")
    assert not shell.before.strip().startswith("3")
    shell.close(force=True)


def test_a_key_typed_during_a_pause_answers_nothing():
    child = terminal("cards", "--seed", "1", "--deck", "10,10,10", "--opponent", "novice")
    for answer in ("1", "10"):
        child.expect("\n> ")
        child.sendline(answer)
    child.expect("\n> ")
    child.send("1\n1\n")  # The first throws a card. The second waits through the suspense.
    child.expect("\n> ")
    moves = saved().moves
    time.sleep(0.2)
    child.sendeof()
    child.expect(pexpect.EOF)
    assert saved().moves == moves
    assert moves[-1].startswith("throw")
    assert sum(move.startswith("throw") for move in moves) == 2


@pytest.mark.parametrize("command", ["--help", "lab solve --help", "duel --seed x"])
def test_help_spells_out_no_colour_codes(command):
    text = terminal(*command.split()).read()
    assert "usage: tiltyard" in text
    assert "x1b" not in text


def test_cards_end_to_end_in_colour():
    def all_in(text):
        bet = re.search(r"up to (\d+) to raise", text)
        return bet[1] if bet else "1"

    text, status = play_out(terminal("cards", "--seed", "1"), all_in)
    assert status == 0
    assert "the winner" in text or "Game over" in text
    assert re.search(ESCAPE + r"\[3\dm\.-{10}\.", text)


def test_the_armoury_end_to_end():
    child = terminal("armoury", NO_COLOR="1")
    text = ""
    for answer in (SAMPLES / "armoury-typed.txt").read_text().split():
        child.expect(r"(Choose option:|Input [a-z ]+: ?)\r\n")
        text += child.before + child.after
        child.sendline(answer)
    child.expect(pexpect.EOF)
    lines = (text + child.before).splitlines()
    printed = (SAMPLES / "armoury-printed.txt").read_text().splitlines()
    assert [line for line in lines if not line.isdigit()] == printed


@pytest.mark.parametrize("game", [["hero"], ["cards"], ["duel", "4/2/2:human", "2/4/2"]])
@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_ctrl_c_and_ctrl_d_save_the_game(game, key, status):
    child = terminal(*game, "--seed", "3")
    child.expect("\n> ")
    child.sendline("1")
    wait_until_reading(child)
    child.sendcontrol(key)
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == status
    assert (
        child.before.replace("^C", "").strip() == "The game is saved. To go on: tiltyard resume 1"
    )
    assert {"take", "round", "strike"} & set(saved().moves)


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_no_colour_where_it_is_not_wanted(environment):
    text, _status = play_out(terminal("cards", **environment), lambda _text: "q")
    assert "Controls" in text
    assert ESCAPE not in text


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_forty_columns(locale):
    answers = iter("i s e 1 10 1 1 1 q".split())  # noqa: SIM905
    child = terminal("cards", "--seed", "1", "--lang", locale, columns=40, NO_COLOR="1")
    text, _status = play_out(child, lambda _text: next(answers))
    assert ".----------. .----------. .----------." in text
    assert max(map(len, text.splitlines())) <= 40
