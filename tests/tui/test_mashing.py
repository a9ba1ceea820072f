"""Bursts of keys and clicks, on every page, crash nothing."""

import asyncio
from random import Random

import pytest
from textual import events

from scripts.scenes.stage import MAIN_SCENES, all_scenes, playing
from tests.support import record_of, sampled

pytestmark = pytest.mark.usefixtures("shared_solutions")

NAMED = "escape escape enter enter space tab up down left right home end pageup backspace"
KEYS = [*NAMED.split(), *"1122334789?oghnrsefxamp.,ю"]


def burst(app, keys):
    """All are queued before the first is handled, as when they come in one read."""
    for key in keys:
        app.post_message(events.Key(key, key if len(key) == 1 else None))


@pytest.mark.parametrize("name", sampled(MAIN_SCENES, 3))
def test_mashing(name, monkeypatch):
    rng = Random(name)
    monkeypatch.setattr("tiltyard.core.chance.fresh_seed", lambda: 1)

    async def mash():
        async with playing() as player:
            await all_scenes()[name](player)
            player.app.shell.settings = player.app.shell.settings._replace(animation=True)
            for _ in range(2):
                burst(player.app, rng.choices(KEYS, k=rng.randint(2, 9)))
                await player.pilot.click(offset=(rng.randrange(80), rng.randrange(23)))
            burst(player.app, ["escape"] * 30)
            await player.settle()
            assert player.app.shown.title in ("Tiltyard", "Ристалище")

    asyncio.run(mash())


def test_a_burst_makes_one_move_and_a_page_that_has_left_takes_none():
    async def play():
        async with playing() as player:
            page = await player.play(record_of("hero"))
            for keys in (["2"] * 5, ["escape", "?", "2"]):
                burst(player.app, keys)
                await player.settle()
                assert sum(move in ("flee", "leave") for move in page.match.moves) == 1

    asyncio.run(play())


@pytest.mark.parametrize(
    ("opening", "bursts", "values"),
    [
        (["4", "enter", "1"], [["1", "0"], ["5"]], ["105"]),
        (["5", "e", "down"], [["1", "2"], ["3", "9", "backspace", "4", "tab", "7"]], ["1234", "7"]),
        (
            ["3", *["down"] * 4],
            [["A", "n"], ["x", "backspace", "n", "a", "tab"], ["B"]],
            ["Anna", "B"],
        ),
        (["3", *["down"] * 4], [["x", "ctrl+u", "b", "home", "A"], ["l"]], ["Alb"]),
    ],
)
def test_keys_in_a_burst_reach_a_field_in_their_order(opening, bursts, values, monkeypatch):
    monkeypatch.setattr(
        "tiltyard.core.chance.fresh_seed", lambda: 1
    )  # A surprise would delay the bet.

    async def play():
        async with playing() as player:
            await player.press(*opening)
            for keys in bursts:
                burst(player.app, keys)
                await player.settle()
            typed = [one.value for one in player.app.shown.fields if one.kind != "option"]
            assert typed[: len(values)] == values

    asyncio.run(play())


def test_a_paste_is_typed_before_the_key_that_follows_it():
    async def play():
        async with playing() as player:
            await player.press("5", "e", "down")
            player.app.post_message(events.Paste("12.5\nmore"))
            burst(player.app, ["enter"])
            await player.settle()
            assert player.page.session.knight.kit[-1].weight == 12.5

    asyncio.run(play())
