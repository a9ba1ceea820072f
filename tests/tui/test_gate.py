"""Keys and clicks pass the gate. Here no time is ever enough to read a new question."""

from math import inf

from scripts.scenes.duel import begin
from scripts.scenes.stage import playing
from tests.support import record_of
from tests.tui.test_duel import in_a_loop


@in_a_loop
async def test_an_unread_question_takes_no_key_and_no_click():
    async with playing(reading_seconds=inf) as player:
        await player.press("3", "right")
        fighters = list(player.page.fighters)
        await player.click("▸")
        assert player.page.fighters == fighters
        page = await player.play(record_of("hero"))
        moves = list(page.match.moves)
        await player.press("1")
        await player.click(player.app.shown.choices[1].label)
        assert page.match.moves == moves
        await player.press("escape")
        assert player.page is not page


@in_a_loop
async def test_the_mouse_leaves_no_trace_of_a_hidden_move():
    async with playing() as player:
        await begin(player, "4/2/2:human", "2/4/2:human")
        await player.click("3 block")
        await player.press("enter")
        row = next(y for y, text in enumerate(player.text.splitlines()) if "3 block" in text)
        await player.pilot.hover(offset=(player.text.splitlines()[row].find("3 block"), row))
        await player.settle()
        assert "┃" not in player.text
