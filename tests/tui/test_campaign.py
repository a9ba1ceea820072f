"""The campaign's screen, played by keys and by the mouse."""

import asyncio
import re

import pytest

from scripts.scenes.campaign import at_cards, reach
from scripts.scenes.stage import playing
from tiltyard.play.campaigns import new_campaign
from tiltyard.text.campaign import choices


def squeezed(text):
    return "".join(text.split())


def test_a_run_is_played_to_its_end_by_keys_and_the_next_is_not_the_daily_one():
    async def play():
        async with playing() as player:
            daily = new_campaign("normal", 2)._replace(setup={"daily": "2026-01-01"})
            player.app.games.play(daily)
            await player.settle()
            page = player.page
            for _ in range(400):
                if page.match.outcome and not page.is_lingering:
                    break
                assert re.search(r"Days +\d+ +Lives.*Gold.*Slain.*Load", player.text)
                if page.is_lingering:
                    await player.press("enter")
                elif page.match.view.run.phase == "town":
                    await player.press("up", "enter")  # The tourney is listed last.
                else:
                    await player.press("1")
            assert "Epilogue" in player.text
            assert "R" not in [key.key for key in page.keys()]  # noqa: SIM118
            await player.press("n")
            assert player.page is not page
            assert "daily" not in player.page.sitting.record.setup

    asyncio.run(play())


def test_the_mouse_leads_from_the_hall_to_the_first_fight():
    async def play():
        async with playing() as player:
            await player.click("The Campaign")
            assert "▶ 2  Normal" in player.text
            for text in ("Easy", "Strength 3", "▶ 1", "Fight:"):
                await player.click(text)
            assert any(move.startswith("fight") for move in player.page.match.moves)

    asyncio.run(play())


def test_the_mouse_bets_gold_in_the_tavern():
    async def play():
        async with playing() as player:
            page = await reach(player, at_cards("bet"), liking="tavern")
            sizes, made = page.match.view.legal_moves, len(page.match.moves)
            for text in ("+1", "Enter"):
                assert "$" not in player.text
                await player.click(text)
            assert page.match.moves[made] == sizes[:2][-1]
            await player.click("beats")
            assert any(move.startswith("throw") for move in page.match.moves[made:])

    asyncio.run(play())


@pytest.mark.parametrize("phase", ["road", "town"])
def test_all_terms_can_be_read_in_russian_under_the_coach(phase):
    async def play():
        async with playing("ru") as player:
            page = await reach(player, lambda view: view.run.phase == phase and view.run.chapter)
            await player.press("h")
            view, seen = page.match.view, ""
            for _ in range(8):
                seen += squeezed(player.text)
                await player.press("down")
            for move in view.legal_moves:
                assert squeezed(choices.label(view.run, move)[1]) in seen

    asyncio.run(play())


def test_a_lost_super_game_is_paid_for_with_the_chosen_curse():
    async def play():
        async with playing() as player:
            page = await reach(player, at_cards("debt"), liking="house")
            await player.click("Sell your relatives")
            assert page.match.state.run.curse == "relatives"
            assert "Cursed:" in player.text

    asyncio.run(play())
