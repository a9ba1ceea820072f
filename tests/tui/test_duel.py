"""The duel's builder and fight, used by keys and by mouse."""

import asyncio
import functools

from scripts.scenes.duel import begin
from scripts.scenes.stage import playing
from tiltyard.games import GAMES
from tiltyard.games.duel.pages.builder import BuilderPage
from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.i18n.numbers import percent
from tiltyard.session.screen import Choose

SHORT = DuelRules(health=4)


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


async def open_builder(player, rules=SHORT):
    await player.open(lambda shell: shell.open(BuilderPage(shell, GAMES["duel"], rules, 1)))


@in_a_loop
async def test_keys_build_a_fighter_and_play_to_the_end():
    async with playing() as player:
        await open_builder(player)
        await player.press("right", "tab", "left")
        builds, win = match_ups(SHORT, "perfect")
        pair = (Build(4, 3, 1), Build(3, 2, 3))
        chance = percent(win[builds.index(pair[0]), builds.index(pair[1])], 1)
        assert f" {chance} █" in player.text
        await player.press("tab", "up", "[", "O", "?", "я", "x", "backspace", "enter")
        page = player.page
        assert page.match.game.builds == pair
        assert from_setup(page.session.record.setup)[1].name == "[O?я"
        while not page.match.outcome:
            await player.press("2")
        assert "wins!" in player.text


@in_a_loop
async def test_the_mouse_alone_builds_and_plays_to_the_end():
    async with playing() as player:
        await open_builder(player)
        await player.click("▸")  # who plays the first fighter
        assert "random" in player.text
        await player.click("◂")
        await player.click("· · · 2")  # the third pip of his endurance
        await player.click("to battle!")
        page = player.page
        assert page.match.game.builds[0] == Build(3, 2, 3)
        while not page.match.outcome:
            await player.click("2 half strike")
        assert "wins!" in player.text


@in_a_loop
async def test_the_builders_help_has_the_rules_under_their_heading():
    async with playing() as player:
        await open_builder(player)
        await player.press("?")
        assert "The rules" in player.text


@in_a_loop
async def test_rules_too_large_for_a_table_still_allow_a_fight():
    async with playing() as player:
        await open_builder(player, DuelRules(points=30, stat_range=(1, 20)))
        assert "The chances are unknown" in player.text
        await player.press("enter")
        assert "Round 1" in player.text


@in_a_loop
async def test_the_first_choice_leaves_no_trace():
    seen = []
    for key in "134":
        async with playing() as player:
            await begin(player, "4/2/2:human", "2/4/2:human")
            await player.press(key, "enter")
            assert "▶ Petya" in player.text
            seen.append([list(strip) for strip in player.strips[:20]])
    texts = [[[(one.text, str(one.style)) for one in row] for row in rows] for rows in seen]
    assert texts[0] == texts[1] == texts[2]


@in_a_loop
async def test_a_forced_rest_plays_itself_and_a_key_only_skips_it():
    async with playing(animation=True) as player:
        page = await begin(player, "4/3/1:human", "1/2/5:berserker")
        await player.app.send(Choose("1"))
        assert player.app.frames
        await player.press("1")
        assert page.match.moves == ["strike", "strike", "rest", "strike"]
        assert "Vasya is spent and must rest" in player.text


@in_a_loop
async def test_watching_pauses_steps_and_runs_to_the_end():
    async with playing(animation=True) as player:
        page = await begin(player, "4/2/2:berserker", "2/4/2:berserker")
        await player.press("space", "+", "=", "+")
        rounds = page.match.state.rounds
        await player.pilot.pause(0.3)
        assert page.match.state.rounds == rounds
        for key in ("ы", "s"):
            await player.press(key)
            while player.app.frames:  # A key would only skip the animation.
                await player.pilot.pause(0.02)
        assert page.match.state.rounds == rounds + 2
        await player.click("go on")
        async with asyncio.timeout(10):
            while "wins!" not in player.text:
                await player.pilot.pause(0.05)
