"""Going through a finished game: what was skill, and what was luck."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from math import exp
from typing import Any

from tiltyard.core.advice import DIGITS, ERRORS, Advice, Decision, Grade, Review
from tiltyard.core.game import CHANCE, Game
from tiltyard.core.match import Step
from tiltyard.session.coach.advisor import Advisor
from tiltyard.session.coach.habits import habit_in

_ERROR_WEIGHT = 2
_PARTS = ("start", "own_errors", "predictability", "foe_errors", "guesses", "luck", "result")


def review(
    advisor: Advisor, game: Game[Any, Any], steps: Sequence[Step[Any]], end: Any, seat: int
) -> Review:
    contests = list(advisor.contests(game, steps, end))
    decisions: list[Decision] = []
    sums: defaultdict[str, float] = defaultdict(float)
    for contest in contests:
        sums["start"] += advisor.standing(contest.start, seat)
        sums["result"] += advisor.standing(contest.end, seat)
        for step in (one for one in contest.steps if one.mover != CHANCE):
            if not advisor.is_graded(view := game.view(step.before, step.mover)):
                continue
            advice = advisor.advise(view)
            whose = "own_errors" if step.mover == seat else "foe_errors"
            sums[whose] += advice.options[step.move].cost
            if step.mover == seat:
                standing = advisor.standing(step.before, seat)
                decisions.append(Decision(len(decisions) + 1, step, view, advice, standing))
    habit, lost_by_habit = habit_in(decisions), 0.0
    for index, one in enumerate(decisions):
        guess, exposure = _guess_and_exposure(advisor, game, steps, one)
        strength = habit.strength if habit and one.number in habit.decisions else 0
        sums["guesses"] += guess
        lost_by_habit -= strength * guess
        cost = strength * exposure  # A predictable move is graded against the best answer to it.
        grade = grade_of(advisor, one.advice, one.step.move, cost)
        decisions[index] = one._replace(grade=grade, habit_cost=cost)
    if not any(round(one.habit_cost, DIGITS[advisor.measure]) for one in decisions):
        habit = None  # A habit that no foe could punish is no fault.
    sums["predictability"] = max(lost_by_habit, 0)
    sums["guesses"] += sums["predictability"]
    explained = sums["foe_errors"] + sums["guesses"] - sums["own_errors"] - sums["predictability"]
    sums["luck"] = sums["result"] - sums["start"] - explained
    return Review(
        seat,
        advisor.measure,
        tuple(decisions),
        **{part: sums[part] / max(len(contests), 1) for part in _PARTS},
        accuracy=_accuracy(advisor, game, decisions),
        habit=habit,
    )


def _guess_and_exposure(
    advisor: Advisor, game: Game[Any, Any], steps: Sequence[Step[Any]], decision: Decision
) -> tuple[float, float]:
    """For a move that the foe answered unseen: what his actual answer added to its worth against
    his mix, apart from any error in that answer; and what his best answer would have taken away."""
    step = decision.step
    # Moves that are made at once are recorded in the order of the seats.
    place = step.number + (-1 if step.mover else 1)
    if place >= len(steps) or not (worths := advisor.answers(decision.view, step.move)):
        return 0, 0
    answer = steps[place]
    his = advisor.advise(game.view(answer.before, answer.mover)).options
    usual = sum(option.share * worths[move] for move, option in his.items())
    exposure = max(usual - min(worths[move] for move in his), 0)
    return worths[answer.move] - usual - his[answer.move].cost, exposure


def grade_of(advisor: Advisor, advice: Advice, move: str, habit_cost: float = 0) -> Grade:
    """Grades a move by its cost. A cost too small to show in the figures counts as none."""
    cost = (0 if advice.looks_as_good(move) else advice.options[move].cost) + habit_cost
    if not round(cost, DIGITS[advice.measure]):
        return "best"
    grades: tuple[Grade, ...] = ("good", *ERRORS)
    return grades[bisect_right(advisor.thresholds, cost / advice.stake)]


def _accuracy(
    advisor: Advisor, game: Game[Any, Any], decisions: Sequence[Decision]
) -> float | None:
    """The mean score of the decisions, each weighed by what was at stake in it.

    The best move scores 100, and the smallest mistake 37. docs/coach.md has the reasons.
    """
    inaccuracy, mistake, _blunder = advisor.thresholds
    scored = weights = 0.0
    for one in decisions:
        cost = one.cost / one.advice.stake
        worst = max(option.cost for option in one.advice.options.values()) / one.advice.stake
        if max(worst, cost) >= inaccuracy and one.step.move != game.obvious_move(one.step.before):
            weight = max(min(worst, mistake), _ERROR_WEIGHT * cost)
            scored, weights = scored + weight * exp(-cost / mistake), weights + weight
    return 100 * (scored / weights) if weights else None
