import asyncio
import re
from decimal import Decimal

import pytest
from textual.widgets import DataTable

from scripts.scenes.armoury import bring_kit
from scripts.scenes.stage import playing
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.armoury.files.kit_writing import kit_bytes
from tiltyard.games.armoury.pages.armoury import ArmouryPage
from tiltyard.games.armoury.rules.items import Helmet, Lance, Sword
from tiltyard.games.armoury.rules.knight import STARTER_KIT, Knight
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text.screen import figure


def in_armoury(visit, session=None):
    unsaved = ArmourySession(None, None, True, print)

    async def run():
        async with playing() as player:
            await player.open(lambda shell: shell.open(ArmouryPage(shell, session or unsaved)))
            await visit(player)

    asyncio.run(run())


def order(player):
    """The numbers of the items, as the table lists them."""
    return list(map(int, re.findall(r"││[+ ]+(\d+) ", player.text)))


def test_an_item_is_tried_on_and_then_equipped_by_keys_of_the_russian_layout():
    async def visit(player):
        await player.press(
            "у", "right", "right", "down", *"7,55", "down", *"1ю5", "backspace", "down"
        )
        await player.press("shift+right", "left")
        assert "30 → 37.55" in player.text
        assert "0 → 22.775" in player.text
        assert player.page.session.knight.kit == STARTER_KIT
        await player.press("enter")
        lance = Lance(Decimal("7.55"), Decimal(1), Decimal(19))
        assert player.page.session.knight.kit == (*STARTER_KIT, lance)
        assert re.search(r"\+ +3 +Lance", player.text)
        await player.press("e", "escape")
        assert len(player.page.session.knight.kit) == 3

    in_armoury(visit)


def test_the_mouse_alone_equips_sorts_and_filters():
    async def visit(player):
        for label in ("new item", "▸", "+10", "+10", "+10", "equip"):
            await player.click(label)
        assert player.page.session.knight.kit[-1] == Helmet(*map(Decimal, (10, 10, 40)))
        await player.click("Item")
        assert order(player) == [2, 3, 1]
        await player.click("Item▲")
        assert order(player) == [1, 2, 3]
        assert "Item▼" in player.text
        for label in ("filter", "-10", "done"):
            await player.click(label)
        assert order(player) == [2, 3]
        await player.click("show all")
        assert order(player) == [1, 2, 3]

    in_armoury(visit)


def test_a_backward_range_is_explained_and_a_new_item_is_never_hidden():
    async def visit(player):
        await player.press("f", "down", "9", "9")
        assert "The minimum is above the maximum." in player.text
        await player.press("enter")
        assert "No ammunition is in this range." in player.text
        await player.press("e", "enter")
        assert order(player) == [1, 2, 3]

    in_armoury(visit)


def test_a_long_kit_scrolls():
    async def visit(player):
        await bring_kit(player, 98)
        await player.press("down")
        assert order(player)[0] == 2
        await player.press("pagedown")
        assert order(player)[0] > 10
        await player.press("end")
        assert order(player)[-1] == 100
        await player.press("home", "e", "enter")
        assert order(player)[-1] == 101

    in_armoury(visit)


@pytest.mark.thorough
def test_a_kit_of_many_batches_is_listed_whole_in_its_latest_order():
    async def visit(player):
        await bring_kit(player, 698)
        await player.press("3", "1", "1")
        table = player.app.window.query_one(DataTable)
        async with asyncio.timeout(30):
            while table.row_count < 700:
                await asyncio.sleep(0.05)
        assert [int(cell.plain) for cell in table.get_column_at(1)] == list(range(700, 0, -1))

    in_armoury(visit)


def test_the_kit_is_saved_and_warnings_reach_the_screen(tmp_path):
    path, elsewhere = tmp_path / "kits/kit.csv", []
    path.parent.mkdir()
    path.write_bytes(kit_bytes(Knight(())))

    async def visit(player):
        await player.press("e", "enter")
        assert read_kit(str(path)).knight.kit[-1] == Sword(*[Decimal(10)] * 3)
        path.unlink()
        path.mkdir()
        await player.press("e", "enter")
        backup, failure = (note.message for note in player.app._notifications)
        assert "held another kit" in backup
        assert "cannot be saved" in failure

    in_armoury(visit, ArmourySession(None, str(path), False, elsewhere.append))
    assert len(elsewhere) == 1


def test_a_figure_too_long_for_its_room_is_marked_as_rounded():
    figures = [figure(Decimal("123456789.25"), room) for room in (12, 10, 6, 4)]
    assert figures == ["123456789.25", "≈123456789", "≈1.2e8", "≈1e8"]
