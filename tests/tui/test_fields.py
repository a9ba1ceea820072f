"""A field holds what was typed, and is judged when it is sent."""

import pytest

from tests.tui.test_armoury import in_armoury
from tiltyard.games.armoury.rules.knight import STARTER_KIT


@pytest.mark.parametrize(
    ("form", "label"), [("e", "Weight"), pytest.param("f", "From", marks=pytest.mark.thorough)]
)
def test_a_bad_amount_stays_in_its_field_and_is_refused_when_sent(form, label):
    async def visit(player):
        await player.press(form)
        for typed in ("-5", "1e3", "7,559"):
            await player.press("down", *typed, "up")
            assert player.app.shown.fields[1].value == typed
            await player.press("enter")
            *_earlier, warning = player.app._notifications
            assert warning.message.startswith(f"{label}: '{typed}' is not a number")
            assert player.app.shown.cursor == 1
            await player.press("up")
        assert player.page.session.knight.kit == STARTER_KIT

    in_armoury(visit)
