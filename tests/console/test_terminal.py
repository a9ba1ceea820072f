"""Through a real pseudo-terminal."""

import re

import pexpect
import pytest

from tests.support import SAMPLES, play_out, saved, terminal

ESCAPE = "\x1b"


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


def test_the_echo_is_back_after_ctrl_c_at_a_hidden_prompt():
    child = terminal("duel", "4/2/2:human", "2/4/2:human")
    child.expect("\n> ")
    assert not child.getecho()
    child.sendintr()
    child.expect("resume 1")
    assert child.getecho()
    child.close()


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
    child.expect("\n> ")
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


@pytest.mark.parametrize("tongue", ["en", "ru"])
def test_forty_columns(tongue):
    answers = iter("i s e 1 10 1 1 1 q".split())  # noqa: SIM905
    child = terminal("cards", "--seed", "1", "--lang", tongue, columns=40, NO_COLOR="1")
    text, _status = play_out(child, lambda _text: next(answers))
    assert ".----------. .----------. .----------." in text
    assert max(map(len, text.splitlines())) <= 40
