"""Every screen at 80 x 24, in both languages, as text: so its meaning is there without colour.

To accept a change on purpose: REWRITE_SNAPSHOTS=1 ./check -k snapshot -m ""
"""

import asyncio
import os
from itertools import product, starmap
from pathlib import Path

import pytest

from scripts.scenes.stage import MAIN_SCENES, all_scenes, playing
from tiltyard.i18n.language import LANGUAGES

pytestmark = pytest.mark.usefixtures("shared_solutions")


def case(name, locale):
    """Russian has the longer words, so it is usually checked, on the main scenes and the saga's."""
    is_usual = locale == "ru" and (name in MAIN_SCENES or name.startswith("saga"))
    return pytest.param(name, locale, marks=() if is_usual else pytest.mark.thorough)


@pytest.mark.parametrize(("name", "locale"), [*starmap(case, product(all_scenes(), LANGUAGES))])
def test_snapshot(name, locale):
    async def seen():
        async with playing(locale) as player:
            await all_scenes()[name](player)
            first, size = player.text, player.app.size
            # Resizing is slow, so it is tried only in the thorough run of the main scenes.
            is_resized = locale == "en" and name in MAIN_SCENES
            for other in ((140, 50), (30, 8), size) if is_resized else ():
                await player.pilot.resize_terminal(*other)
                await player.settle()
            return first, player.text

    text, after_resizing = asyncio.run(seen())
    path = Path(__file__).parent / f"snapshots/{name}.{locale}.txt"
    if os.environ.get("REWRITE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
    assert after_resizing == text
