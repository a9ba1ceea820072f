"""Telling a habit from a mix. docs/coach.md has the method."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, log, prod

from tiltyard.core.advice import LIKELIEST, REPEAT, Decision, Habit

_STRENGTHS = (0.5, 0.75, 1.0)
_ODDS = 15
"""Habits must explain the moves so many times better than the mixes do. By Markov's inequality,
that happens to a player who keeps to the mixes in at most one game of so many."""
_ODDS_IF_UNVARIED = 3  # A whole game of one move needs less proof, as it may be very short.
_FEWEST = 3  # One or two rare moves are no habit.

Occasions = list[tuple[Decision, str]]
"""Decisions in which a habit points to a move that the mix plays only some of the time."""


def habit_in(decisions: Sequence[Decision]) -> Habit | None:
    """The habit that explains the moves best, if the mixes alone explain them far worse."""
    if len(moves := {one.step.move for one in decisions}) == 1 and len(decisions) >= _FEWEST:
        shares = [_share(one, *moves) for one in decisions]
        if any(0 < share < 1 for share in shares) and prod(shares) < 1 / _ODDS_IF_UNVARIED:
            numbers = frozenset(one.number for one in decisions if _share(one, *moves) < 1)
            return Habit(moves.pop(), len(decisions), sum(shares), 1, numbers)
    trials = {pattern: occasions for pattern, occasions in _trials(decisions) if occasions}
    odds = {
        pattern: sum(_odds(occasions, one) for one in _STRENGTHS) / len(_STRENGTHS)
        for pattern, occasions in trials.items()
    }
    if not odds or sum(odds.values()) / len(odds) < _ODDS:
        return None
    occasions = trials[pattern := max(odds, key=odds.__getitem__)]
    kept = frozenset(one.number for one, move in occasions if one.step.move == move)
    expected = sum(one.advice.options[move].share for one, move in occasions)
    if len(kept) < max(expected, _FEWEST):
        return None
    return Habit(
        pattern, len(kept), expected, (len(kept) - expected) / (len(occasions) - expected), kept
    )


def _trials(decisions: Sequence[Decision]) -> Iterator[tuple[str, Occasions]]:
    moves = dict.fromkeys(move for one in decisions for move in one.advice.options)
    pointers = {move: [(one, move) for one in decisions] for move in moves}
    pointers[LIKELIEST] = [(one, one.advice.best) for one in decisions]
    pointers[REPEAT] = [(one, last.step.move) for last, one in pairwise(decisions)]
    for pattern, pairs in pointers.items():
        yield pattern, [(one, move) for one, move in pairs if 1e-9 < _share(one, move) < 1 - 1e-9]


def _share(decision: Decision, move: str) -> float:
    option = decision.advice.options.get(move)
    return option.share if option else 0


def _odds(occasions: Occasions, strength: float) -> float:
    """How many times likelier the moves are if the habit makes this share of them."""
    ratios = [
        1 - strength + strength * (one.step.move == move) / _share(one, move)
        for one, move in occasions
    ]
    return exp(min(sum(map(log, ratios)), 700)) if all(ratios) else 0
