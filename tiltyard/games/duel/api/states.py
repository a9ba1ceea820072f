"""A played duel as rows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tiltyard.core.match import Step
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import DuelState


def duel_states(start: DuelState, steps: Iterable[Step[DuelState]]) -> Iterator[dict[str, Any]]:
    """The fighters at the start, and after each round."""
    yield _row(start, (None, None))
    for step in steps:
        if step.after.rounds > step.before.rounds:
            yield _row(step.after, step.after.recent[-1].actions)


def _row(state: DuelState, moves: Sequence[str | None]) -> dict[str, Any]:
    row: dict[str, Any] = {"round": state.rounds}
    for seat, side in enumerate(("first", "second")):
        row[f"{side}_move"] = moves[seat]
        row[f"{side}_health"] = state.health[seat] / UNIT
        row[f"{side}_stamina"] = state.stamina[seat] / UNIT
    return row
