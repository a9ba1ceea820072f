import asyncio
import re

import pytest

from scripts.scenes.lab import lab
from scripts.scenes.stage import playing
from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.session.screen import Choose


def in_lab(visit):
    async def run():
        async with playing() as player:
            await lab(player)
            await visit(player)

    asyncio.run(run())


def fight(player):
    record = player.page.session.record
    assert record.rules == PRESETS["fair"].values()
    return [str(one.build) for one in from_setup(record.setup)], record.players


@pytest.mark.thorough
def test_every_cell_is_shown_and_keys_open_the_chosen_fight():
    async def visit(player):
        table = match_ups(PRESETS["fair"], "perfect")
        rows = [row for row in player.text.splitlines() if re.match(r"[ ★]\d/", row)]
        shown = [list(map(int, re.findall(r"\d+", row[6:61]))) for row in rows]
        assert shown == (100 * table.win).round().clip(0, 99).tolist()
        await player.press("up", "right")
        assert f"{table.win[10, 15]:.3%}" in player.text
        await player.press("enter")
        assert fight(player) == (["3/2/3", "4/3/1"], ("perfect", "perfect"))
        await player.press("escape", "ы", "з")
        assert fight(player) == (["3/2/3", "4/3/1"], ("human", "random"))

    in_lab(visit)


def test_a_click_picks_a_cell_and_a_second_opens_it():
    async def visit(player):
        await player.click("S style")
        y = next(y for y, row in enumerate(player.text.splitlines()) if row.startswith(" 1/3/4"))
        for _ in range(2):
            assert player.app.shown.grid
            await player.pilot.click(offset=(8, y))
            await player.settle()
        assert fight(player) == (["1/3/4", "1/2/5"], ("random", "random"))

    in_lab(visit)


def test_rules_and_styles_are_switched_with_no_wait():
    async def visit(player):
        before = player.text
        await player.app.send(Choose("R"))
        assert player.app.shown.grid
        assert player.app.shown.subtitle.endswith("quick")
        await player.press("r", "r")
        assert player.text == before
        await player.press("s")
        assert player.text != before

    in_lab(visit)
