"""Going through a finished game: what was skill, and what was luck."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import Any

from tiltyard.core.advice import ERRORS, LIKELIEST, REPEAT, Advice, Decision, Grade, Habit, Review
from tiltyard.core.game import CHANCE, Game
from tiltyard.core.match import Step
from tiltyard.session.coach.advisor import Advisor, Contest

_DEVIATIONS = 3.5  # Chance alone goes this far over the expected count about once in 4,000 tests.
_ERROR_WEIGHT = 2


def review(
    advisor: Advisor, game: Game[Any, Any], steps: Sequence[Step[Any]], end: Any, seat: int
) -> Review:
    decisions: list[Decision] = []
    sums = [
        _contest(advisor, game, one, seat, decisions) for one in advisor.contests(game, steps, end)
    ]
    start, own_errors, foe_errors, luck, result = (
        sum(one[part] for one in sums) / max(len(sums), 1) for part in range(5)
    )
    return Review(
        seat,
        advisor.measure,
        tuple(decisions),
        *(start, own_errors, foe_errors, luck, result),
        _accuracy(advisor, game, decisions),
        tuple(_habits(decisions)),
    )


def _contest(
    advisor: Advisor, game: Game[Any, Any], contest: Contest, seat: int, decisions: list[Decision]
) -> tuple[float, ...]:
    """Adds the contest's decisions. Returns its start, each side's errors, luck and result."""
    start = expected = advisor.standing(contest.start, seat)
    own_errors = foe_errors = luck = 0.0
    for step in contest.steps:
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
        own_errors, expected = own_errors + cost, standing - cost
        grade = grade_of(advisor, advice, step.move)
        decisions.append(Decision(len(decisions) + 1, step, view, advice, standing, grade))
    result = advisor.standing(contest.end, seat)
    return start, own_errors, foe_errors, luck + result - expected, result


def grade_of(advisor: Advisor, advice: Advice, move: str) -> Grade:
    cost = advice.options[move].cost / advice.stake
    grades: tuple[Grade, ...] = ("good", *ERRORS)
    return grades[bisect_right(advisor.thresholds, cost)] if cost > 1e-9 else "best"


def _accuracy(
    advisor: Advisor, game: Game[Any, Any], decisions: Sequence[Decision]
) -> float | None:
    """The mean score of the decisions, each weighed by what was at stake in it.

    The best move scores 100, and the smallest mistake 37. docs/coach.md has the reasons.
    """
    inaccuracy, mistake, _blunder = advisor.thresholds
    scored = weights = 0.0
    for one in decisions:
        cost, worst = one.cost / one.advice.stake, _worst(one.advice)
        if worst >= inaccuracy and one.step.move != game.obvious_move(one.step.before):
            weight = max(min(worst, mistake), _ERROR_WEIGHT * cost)
            scored, weights = scored + weight * exp(-cost / mistake), weights + weight
    return 100 * (scored / weights) if weights else None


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
