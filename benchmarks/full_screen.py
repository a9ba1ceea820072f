"""The full-screen game's speed: python -m benchmarks.full_screen"""

import asyncio
import sys
import time
from statistics import median

from benchmarks.measure import report, scratch_home, until_output
from scripts.scenes.stage import Player, playing
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules.parameters import DuelRules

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


async def _join_duel(player: Player, rounds_played: int) -> None:
    setup = to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    record = GAMES["duel"].new_record(DuelRules(health=10_000), [HUMAN, "random"], 1, setup)
    await player.play(record._replace(moves=("rest",) * 2 * rounds_played))


async def _response(player: Player) -> float:
    """CPU seconds from a key to the redrawn screen."""
    began = time.process_time()
    await player.press("4")
    return time.process_time() - began


async def _responses() -> list[tuple[float, float]]:
    """The two duels take keys in turn: a machine's speed can drift by half between whole runs."""
    async with playing() as early:
        await _join_duel(early, 0)
        async with playing() as late:
            await _join_duel(late, 999)
            return [(await _response(early), await _response(late)) for _ in range(PRESSES)]


def response() -> bool:
    pairs = [pair for _ in range(5) for pair in asyncio.run(_responses())]
    early, late = map(median, zip(*pairs, strict=True))
    figure = f"{late / early:.2f}x ({late * 1e3:.1f} / {early * 1e3:.1f} ms)"
    target = "no slower than at round 1, within 10% of noise"
    return report("a key at round 1,000", figure, target, late <= 1.1 * early)


def main() -> int:
    with scratch_home():
        return 0 if all([first_paint(), response()]) else 1


if __name__ == "__main__":
    sys.exit(main())
