"""The full-screen game's speed: python -m benchmarks.full_screen"""

import asyncio
import sys
import time
from statistics import median

from benchmarks.measure import report, scratch_home, until_output
from scripts.scenes.stage import playing
from tiltyard.core.game import HUMAN
from tiltyard.games.duel.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules import DuelRules
from tiltyard.games.registry import new_record

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("painted")
Empty().run()
"""
PRESSES = 30


def first_paint() -> bool:
    pairs = [
        (
            until_output(["-c", EMPTY_APP], b"painted"),
            until_output(["-m", "tiltyard", "--lang", "en"], b"The Lab"),
        )
        for _ in range(15)
    ]
    empty, hall = (median(cost.seconds for cost in side) for side in zip(*pairs, strict=True))
    figure = f"{hall / empty:.2f}x ({hall * 1e3:.0f} / {empty * 1e3:.0f} ms)"
    return report("the hall's first paint", figure, "1.5x an empty app", hall <= 1.5 * empty)


async def _responses(rounds_played: int) -> list[float]:
    """CPU seconds from a key to the redrawn screen, in a duel that has come so far."""
    setup = to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    record = new_record("duel", DuelRules(health=10_000), [HUMAN, "random"], 1, setup)
    times = []
    async with playing() as player:
        player.app.games.play(record._replace(moves=("rest",) * 2 * rounds_played))
        await player.settle()
        for _ in range(PRESSES):
            began = time.process_time()
            await player.press("4")
            times.append(time.process_time() - began)
    return times


def response() -> bool:
    runs = [[asyncio.run(_responses(rounds)) for rounds in (0, 999)] for _ in range(5)]
    early, late = (median(t for run in side for t in run) for side in zip(*runs, strict=True))
    figure = f"{late / early:.2f}x ({late * 1e3:.1f} / {early * 1e3:.1f} ms)"
    target = "no slower than at round 1, within 10% of noise"
    return report("a key at round 1,000", figure, target, late <= 1.1 * early)


def main() -> int:
    with scratch_home():
        return 0 if all([first_paint(), response()]) else 1


if __name__ == "__main__":
    sys.exit(main())
