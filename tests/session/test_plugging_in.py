"""One folder and one entry in the list make a game that both front ends can play."""

import asyncio
import re

import pytest

from scripts.scenes.stage import playing
from tests.session.tiny.spec import CoinSpec
from tests.support import saved
from tiltyard.games import GAMES


@pytest.fixture(autouse=True)
def _plugged_in(monkeypatch):
    monkeypatch.setitem(GAMES, "coin", CoinSpec())


def tosses(text):
    return re.findall(r"You called (\w+), and it fell (\w+)", text)


def as_tosses(moves):
    return list(zip(moves[::2], moves[1::2], strict=True))


def test_in_line_mode(cli, file):
    assert "resume 1" in cli("coin", "--seed", 1, typed="1").err
    assert "It is a" in cli("resume", typed="2").out
    assert saved().moves[::2] == ("heads", "tails")
    for source in (1, file(cli("export", 1).out)):
        assert tosses(cli("replay", source).out) == as_tosses(saved().moves)
    assert "The Coin" in cli("history").out
    assert "no coach" in cli("review").err
    assert len(tosses(cli("coin", "--rules", file("броски = 3"), typed="1 1 1").out)) == 3
    assert len(tosses(cli("--plain", typed="6 1 2 2").out)) == 2


def test_full_screen():
    async def play():
        async with playing() as player:
            await player.click("The Coin")
            await player.press("enter")
            assert "Toss 1" in player.text
            await player.press("1", "escape", "escape")
            assert len(saved().moves) == 2
            await player.click("Continue the last game")
            assert "Toss 2" in player.text
            await player.click("2 tails")
            assert "It is a" in player.text
            await player.press("enter")
            await player.click("History")
            await player.press("enter")
            assert tosses(player.text) == as_tosses(saved().moves)

    asyncio.run(play())
