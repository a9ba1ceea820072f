"""Going through a finished game: what was skill, and what was luck."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import Any

from tiltyard.core.advice import ERRORS, LIKELIEST, REPEAT, Advice, Decision, Grade, Habit, Review
from tiltyard.core.game import CHANCE, Game
from tiltyard.core.match import Step
from tiltyard.session.coach.advisor import Advisor

_DEVIATIONS = 3.5  # Chance alone goes this far over the expected count about once in 4,000 tests.


def review(
    advisor: Advisor, game: Game[Any, Any], steps: Sequence[Step[Any]], end: Any, seat: int
) -> Review:
    start = expected = advisor.standing(game.start(), seat)
    decisions: list[Decision] = []
    foe_errors = luck = 0.0
    for step in steps:
        if step.mover == CHANCE or not advisor.is_graded(
            view := game.view(step.before, step.mover)
        ):
            continue
        advice = advisor.advise(view)
        cost = advice.options[step.move].cost
        if step.mover != seat:
            foe_errors, expected = foe_errors + cost, expected + cost
            continue
        standing = advisor.standing(step.before, seat)
        luck += standing - expected  # Luck is the change that the choices do not explain.
        expected = standing - cost
        grade = _grade(advisor, cost / advice.stake)
        decisions.append(Decision(len(decisions) + 1, step, view, advice, standing, grade))
    result = advisor.standing(end, seat)
    return Review(
        seat,
        advisor.measure,
        tuple(decisions),
        start,
        sum(one.cost for one in decisions),
        foe_errors,
        luck + result - expected,
        result,
        _accuracy(advisor, decisions),
        tuple(_habits(decisions)),
    )


def _grade(advisor: Advisor, cost: float) -> Grade:
    grades: tuple[Grade, ...] = ("good", *ERRORS)
    return grades[bisect_right(advisor.thresholds, cost)] if cost > 1e-9 else "best"


def _accuracy(advisor: Advisor, decisions: Sequence[Decision]) -> float | None:
    """The mean score of the decisions in which an error was possible. The best move scores 100,
    and a move at the threshold of a mistake scores 37."""
    inaccuracy, mistake, _blunder = advisor.thresholds
    scores = [
        100 * exp(-one.cost / one.advice.stake / mistake)
        for one in decisions
        if _worst(one.advice) >= inaccuracy
    ]
    return sum(scores) / len(scores) if scores else None


def _worst(advice: Advice) -> float:
    return max(option.cost for option in advice.options.values()) / advice.stake


def _habits(decisions: Sequence[Decision]) -> Iterator[Habit]:
    """Finds choices made far more often than their mixes say, which a watchful foe can punish."""
    mixed = [one for one in decisions if one.advice.is_mix]
    trials = {
        move: [(one, move) for one in mixed]
        for move in dict.fromkeys(one.step.move for one in mixed)
    }
    trials[LIKELIEST] = [(one, one.advice.best) for one in mixed]
    trials[REPEAT] = [
        (one, last.step.move) for last, one in pairwise(decisions) if one.advice.is_mix
    ]
    for habit, occasions in trials.items():
        seen = sum(one.step.move == move for one, move in occasions)
        shares = [one.advice.options[m].share for one, m in occasions if m in one.advice.options]
        spread = sqrt(sum(share * (1 - share) for share in shares))
        if seen - sum(shares) > max(_DEVIATIONS * spread, 4):
            yield Habit(habit, seen, sum(shares))
