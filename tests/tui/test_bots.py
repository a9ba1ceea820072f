"""Bot files as opponents on the full screen."""

import asyncio

import pexpect
import pytest

from scripts.scenes.duel import begin
from scripts.scenes.stage import playing
from tests.support import terminal
from tiltyard.core.game import HUMAN
from tiltyard.games.cards.rules.parameters import PRESETS
from tiltyard.session.spec import new_record

SOURCE = """
def broken(view):
    print("defacing")
    return 1 / 0
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """By a short path, so that a warning wraps in the same places on every machine."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(SOURCE)
    return "bot.py:broken"


@pytest.mark.parametrize(("foe", "key"), [("human", "1"), ("random", "s")])
def test_a_forfeit_ends_a_duel_played_or_watched(bot, foe, key):
    async def run():
        async with playing() as player:
            player.app.trusted = [bot]
            await begin(player, f"4/2/2:{foe}", f"2/4/2:{bot}")
            assert "Petya" in player.text
            await player.press(key)
            await player.pilot.pause(0.2)
            for seen in ("ZeroDivisionError", "forfeited the game", "Vasya wins!", "to the hall"):
                assert seen in player.text

    asyncio.run(run())


def test_a_forfeit_ends_a_card_game(bot):
    async def run():
        async with playing() as player:
            player.app.trusted = [bot]
            player.app.games.play(new_record("cards", PRESETS["classic"], [HUMAN, bot], 1))
            await player.settle()
            await player.press("1")
            assert "Your rival has forfeited" in player.text

    asyncio.run(run())


def test_a_bots_print_stays_off_the_screen(bot, tmp_path):
    child = terminal("duel", "--tui", f"4/2/2:{tmp_path / bot}", "2/4/2:human")
    child.expect("defacing|forfeited the game")
    assert child.after == "forfeited the game"
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
