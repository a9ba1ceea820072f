"""How soon a line game reaches its first prompt: python -m benchmarks.startup"""

import sys
from statistics import median

from benchmarks.measure import report, scratch_home, until_output
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.store.saves import Saves

RUNS = 21
COMMANDS = {
    "hero": b"\n> ",
    "duel 4/2/2:human 2/4/2:scholar": b"\n> ",
    "cards": b"\n> ",
    "armoury": "Выберите пункт:".encode(),
    "resume": b"\n> ",
}


def fill_history(count: int) -> None:
    record = GAMES["hero"].new_record(PRESETS["siege"], [HUMAN], seed=1)
    match = Match(
        GAMES[record.game].game_of(record), record.seed, {0: lambda view, rng: _timid(view.phase)}
    )
    moves = tuple(step.move for step in match.advance())
    with Saves() as saves:
        for _ in range(count):
            saves.add(record._replace(moves=moves), "loss")


def leave_a_game() -> None:
    """Saves an unfinished game for `resume`."""
    with Saves() as saves:
        saves.add(GAMES["cards"].begin("reader")._replace(moves=("deck 14,9,7", "round")))


def _timid(phase: str) -> str:
    return "flee" if phase == "fight?" else "leave"


def measure(label: str) -> list[bool]:
    results = []
    for command, prompt in COMMANDS.items():
        arguments = ["-m", "tiltyard", *command.split(), "--lang", "ru"]
        # In turns, so that both meet the same load on the machine.
        pairs = [
            (until_output(["-c", "pass"], None), until_output(arguments, prompt))
            for _ in range(RUNS)
        ]
        bare, game = (median(cost.seconds for cost in side) for side in zip(*pairs, strict=True))
        memory = max(cost.megabytes for _bare, cost in pairs)
        figure = f"{game / bare:.1f}x ({game * 1e3:.0f} / {bare * 1e3:.0f} ms), {memory:.0f} MB"
        met = game <= 6 * bare and memory < 40
        results.append(report(f"{command.split()[0]}, {label}", figure, "6x, 40 MB", met))
    return results


def main() -> int:
    with scratch_home():
        leave_a_game()
        results = measure("a new history")
        fill_history(10_000)
        results += measure("10,000 saved games")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
