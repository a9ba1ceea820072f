"""Measure what winners' odds for the crown are on each day: python -m scripts.saga_winners

It takes about eight minutes. The winners are those among runs of `newcomer` and of `careful`.
"""

import json
from collections import Counter
from collections.abc import Iterator
from statistics import quantiles

from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.files.winners import PATH
from tiltyard.games.saga.rules import odds
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.solver.trial import Fact, Trial, count_facts

RUNS = 50


def mornings(state: SagaState) -> Iterator[Fact]:
    """A winner's chance as he leaves each day's place, or the last town's armourer."""
    left = {one.run.stage: one.run for one in state.trail if one.move.startswith(("go", "town"))}
    left |= {
        one.run.stage: one.run
        for one in state.trail
        if one.run.is_final and not one.duel and one.move == "onward"
    }
    for stage, run in left.items() if state.run.is_won else ():
        yield "morning", (stage, odds.champion_chance(run))


def middle_halves(rung: int) -> list[list[float]]:
    counts: Counter[Fact] = Counter()
    for bot in ("newcomer", "careful"):
        counts += count_facts(Trial(built_in().as_setup(), rung, bot, rung, also=mornings), RUNS)
    days: dict[int, list[float]] = {}
    for stage, chance in (value for kind, value in counts.elements() if kind == "morning"):
        days.setdefault(stage, []).append(chance)
    return [[round(one, 4) for one in quantiles(days[stage])[::2]] for stage in sorted(days)]


if __name__ == "__main__":
    rungs = range(1, len(built_in().figures["rungs"]) + 1)
    rows = (f' "{rung}": {json.dumps(middle_halves(rung))}' for rung in rungs)
    PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
