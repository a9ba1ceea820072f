"""Bot files as opponents on the full screen."""

import asyncio

import pexpect
import pytest

from scripts.scenes.duel import begin
from scripts.scenes.stage import playing
from tests.support import terminal
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.parameters import PRESETS

SOURCE = """
def broken(view):
    print("defacing")
    return 1 / 0

import os, time
with open(__file__ + ".loads", "a") as log:
    log.write("loaded\\n")

def waiting(view):
    while not os.path.exists(__file__ + ".go"):
        time.sleep(0.01)
    return "rest"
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
            player.app.shell._trusted = [bot]
            await begin(player, f"4/2/2:{foe}", f"2/4/2:{bot}")
            assert "Petya" in player.text
            await player.press(key)
            async with asyncio.timeout(30):
                while "ZeroDivisionError" not in player.text:
                    await player.pilot.pause(0.05)
            for seen in ("forfeited the game", "Vasya wins!", "to the hall"):
                assert seen in player.text

    asyncio.run(run())


def test_a_forfeit_ends_a_card_game(bot):
    async def run():
        async with playing() as player:
            player.app.shell._trusted = [bot]
            await player.play(GAMES["cards"].new_record(PRESETS["classic"], [HUMAN, bot], 1))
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


def test_the_screen_answers_while_a_bot_thinks(bot, tmp_path):
    async def run():
        async with playing() as player:
            player.app.shell._trusted = ["bot.py:waiting"]
            page = await begin(player, "4/2/2:human", "2/4/2:bot.py:waiting")
            await player.pilot.press("1", "2", "?")
            assert (player.app.shown.title, page.match.moves) == ("Help", ["strike"])
            (tmp_path / "bot.py.go").touch()
            await player.press("escape")
            assert page.match.moves == ["strike", "rest"]

    asyncio.run(run())


def test_resuming_loads_the_bot_once(bot, tmp_path, cli):
    spec = f"{tmp_path / bot}".replace(":broken", ":waiting")
    (tmp_path / "bot.py.go").touch()
    cli("duel", "4/2/2:human", f"2/4/2:{spec}", typed="4")
    child = terminal("resume", "--tui", "--bot", spec)
    child.expect("Round 2")
    child.close()
    assert (tmp_path / "bot.py.loads").read_text() == "loaded\n" * 2  # once for each command
