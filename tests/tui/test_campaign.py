"""The campaign's screen, played by keys and by the mouse."""

import asyncio
import re

import pytest

from scripts.scenes.campaign import at_cards, reach
from scripts.scenes.stage import playing
from tiltyard.frontends.tui.story import illustrated
from tiltyard.games import GAMES
from tiltyard.games.campaign import art
from tiltyard.games.campaign.rules.content import BEASTS, WARES
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.session import new_run
from tiltyard.games.campaign.text import choices
from tiltyard.games.campaign.text.epilogue import epilogue
from tiltyard.i18n import language


def squeezed(text):
    return "".join(text.split())


def test_a_run_is_played_to_its_end_by_keys_and_the_next_is_not_the_daily_one():
    async def play():
        async with playing() as player:
            daily = new_run(GAMES["campaign"], "normal", 2)._replace(setup={"daily": "2026-01-01"})
            await player.play(daily)
            page = player.page
            for _ in range(400):
                if page.match.outcome and not page.is_held:
                    break
                assert re.search(r"Days +\d+ +Spare.*Lives.*Gold.*Slain.*Load", player.text)
                if page.is_held:
                    await player.press("enter")
                else:
                    choices = player.app.shown.choices
                    open_to_him = [
                        one.key for one in choices if one.move and not one.disabled_reason
                    ]
                    await player.press("g" if "G" in open_to_him else min(open_to_him))
            assert "Epilogue" in player.text
            assert "R" not in [one.key for one in player.app.shown.choices]
            await player.press("n")
            assert player.page is not page
            assert "daily" not in player.page.session.record.setup

    asyncio.run(play())


def test_the_mouse_leads_from_the_hall_to_the_first_fight():
    async def play():
        async with playing() as player:
            await player.click("The Saga")
            await player.click("The classic campaign")
            assert "▶ 2 Normal" in player.text
            for text in ("Easy", "Strength 3", "▶ 2", "Fight:"):
                await player.click(text)
            assert any(move.startswith("fight") for move in player.page.match.moves)

    asyncio.run(play())


def test_the_mouse_bets_gold_in_the_tavern():
    async def play():
        async with playing() as player:
            page = await reach(
                player,
                lambda view: at_cards("bet")(view) and min(view.cards.table.deck) > 5,
                "tavern",
            )
            sizes, made = page.match.view.legal_moves, len(page.match.moves)
            for text in ("+1", "Enter"):
                assert "$" not in player.text
                await player.click(text)
            assert page.match.moves[made] == sizes[:2][-1]
            assert len(page.match.view.legal_moves) > 1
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
            for _ in range(9):
                seen += squeezed(player.text)
                await player.press("down")
            for offer in choices.offers(view.run):
                assert squeezed(offer.terms) in seen

    asyncio.run(play())


def test_a_resumed_run_has_left_the_last_tourney_behind():
    async def play():
        async with playing() as player:
            await reach(player, lambda view: view.run.phase == "road" and view.run.chapter)
            assert "Sir Bullock" in player.text
            assert "Damage" not in player.text

    asyncio.run(play())


def test_the_longest_epilogue_fits_the_smallest_screen():
    language.use("ru")
    run = Run(
        DIFFICULTIES["normal"], "over", 3, 50, ending="cursed", curse="soul", super_game="lost"
    )
    run = run._replace(kit=tuple(WARES)[-10:], slain=tuple(BEASTS)[-10:], fled=3, winnings=-20)
    run = run._replace(tourneys=(False,) * 4 + (True,), narrowest=(1, "king"))
    rows = illustrated([art.ENDINGS[run.ending]], epilogue(run, won=True), 78, 14)
    assert "Победа!" in "".join(row.plain for row in rows)


def test_a_lost_super_game_is_paid_for_with_the_chosen_curse():
    async def play():
        async with playing() as player:
            page = await reach(player, at_cards("debt"), liking="house")
            await player.press("enter", "enter", "enter", "enter", "1")
            assert not page.match.state.run.curse
            await player.click("Sell your relatives")
            await player.click("confirm")
            assert page.match.state.run.curse == "relatives"
            assert "Cursed:" in player.text

    asyncio.run(play())
