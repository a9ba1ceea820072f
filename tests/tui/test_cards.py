"""The card table, played as a person plays it."""

import asyncio

import pytest

from scripts.scenes.cards import DEALT, SUPER, UPSIDE_DOWN, sit
from scripts.scenes.stage import playing
from tiltyard.frontends.tui import chrome
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.session.screen import Screen, ShownAdvice


def on_screen(test, **settings):
    async def run():
        async with playing(**settings) as player:
            await test(player)

    asyncio.run(run())


def test_the_coach_never_breaks_a_sum_across_rows():
    advice = ShownAdvice("", reason="Вы задолжаете 1 992 000 $ заведению.")
    for width in range(14, 40):
        rows = chrome.advice(Screen("", advice=advice), width, 5).wrap(width)
        assert any("1 992 000 $" in row.plain.replace("\u00a0", " ") for row in rows)


def test_a_game_is_played_to_its_end_by_keys():
    async def test(player):
        page = await sit(player, chips=12)
        while not page.match.outcome:
            is_bet = page.match.view.table.phase == "bet"
            is_swap = page.match.view.table.phase == "swap"
            await player.press(*(("ф", "enter") if is_bet else ("enter",) if is_swap else ("1",)))
            await player.press("п")  # It is G on the Russian layout, as the first key is A.
        assert "bet 12" in page.match.moves
        assert "play again" in player.text

    on_screen(test)


def test_a_game_is_played_to_its_end_by_mouse():
    async def test(player):
        page = await sit(player, "deck 14,9,7", surprise_chance=0)
        await player.click("play a round")
        await player.click("─ 120")  # the slider's last notch
        await player.click("−1")
        await player.click("place the bet")
        assert "bet 119" in page.match.moves
        while page.match.view.table.phase == "throw":
            last = page.match.view.hand[-1]
            made = len(page.match.moves)
            await player.click("beats " + {"R": "scissors", "P": "rock", "S": "paper"}[last])
            assert page.match.moves[made] == f"throw {last}"
        await player.click("cash out")
        assert page.match.outcome.ending == "left"

    on_screen(test)


def test_a_bet_out_of_range_is_refused_with_the_range():
    async def test(player):
        page = await sit(player, *UPSIDE_DOWN)
        for wrong in ("5", "121"):
            await player.press(*wrong, "enter")
            assert "from 6 to 120" in player.text
            assert tuple(page.match.moves) == UPSIDE_DOWN
        await player.press("3", "9", "backspace", "0", "up", "right", "enter")
        assert "bet 41" in page.match.moves

    on_screen(test)


def test_a_surprise_stays_in_view_for_its_round_only():
    async def test(player):
        await sit(player, *DEALT, "throw R", "throw R")
        assert "Upside down" in player.text
        await sit(player, *DEALT, "throw S", "throw R", "round", "surprise none", "open 1")
        assert "Upside down" not in player.text

    on_screen(test)


def test_the_screen_does_not_depend_on_the_rivals_secrets():
    async def test(player):
        await sit(player, *SUPER, "keep", "keep")
        seen = player.strips
        await sit(player, *SUPER[:-1], "deal RRS", "keep", "swap R", "draw P")
        assert player.strips == seen

    on_screen(test)


def test_pages_open_in_mid_round_and_q_keeps_the_game():
    async def test(player):
        page = await sit(player, *DEALT)
        told = {"c": "Controls", "i": "Instructions", "s": "rock 14, paper 9", "e": "Rounds: 0"}
        for key, text in told.items():
            await player.press(key)
            assert text in player.text
            await player.press("escape")
        await player.press("q")
        assert player.page is not page
        assert tuple(page.match.moves) == DEALT

    on_screen(test)


def test_only_a_clear_yes_begins_the_super_game():
    async def test(player):
        page = await sit(player, "deck 14,9,7")
        await player.press("2", "enter", "y", "space", "2")
        assert page.match.moves[1:] == ["super", "decline"]
        await player.press("2", "1", "g", "9")
        assert page.match.view.table.in_super
        assert "You give up" in player.text

    on_screen(test)


def test_the_super_games_result_is_held_back_until_the_card_is_turned():
    async def test(player):
        page = await sit(player, *SUPER, "keep", "keep")
        await player.press("1")
        assert "Rival: ?" in player.text
        assert "You owe" not in player.text
        await player.press("1")  # It skips the suspense, and does not sell a soul.
        assert "You owe the house $1,000,000" in player.text
        assert not page.match.outcome

    on_screen(test, animation=True)


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_every_ending_shows_its_whole_epilogue(locale):
    thrown = (*SUPER, "keep", "keep")
    games = [(*thrown, "throw R", "throw P", f"pay {debt}") for debt in DEBTS]
    games += [(*thrown, "throw S", "throw P"), ("deck 14,9,7", "leave")]
    games += [(*UPSIDE_DOWN, "bet 120", *DEALT[-2:], "throw S", "throw R")]

    async def test(player):
        for moves in games:
            page = await sit(player, *moves)
            words = player.text.split()
            for line in page.session.narrator.closing(page.match.state, page.match.outcome):
                rest = iter(words)
                assert all(word in rest for word in line.text.split()), player.text
            await player.press("enter")

    on_screen(test, locale=locale)
