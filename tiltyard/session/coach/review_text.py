"""The review of a finished game."""

from typing import Any

from tiltyard.core.advice import (
    DIGITS,
    ERRORS,
    LIKELIEST,
    REPEAT,
    Advice,
    Decision,
    Grade,
    Habit,
    Review,
)
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Blocks, Chart, Line, Option, Question, Table
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.coach.advice_text import amount, best_play, reason
from tiltyard.session.coach.explainer import Explainer
from tiltyard.session.messages import program

_GRADES = {
    "best": N_("best"),
    "good": N_("good"),
    "inaccuracy": N_("inaccuracy"),
    "mistake": N_("mistake"),
    "blunder": N_("blunder"),
}
# The marks are in ASCII order, so that the worst of several is the greatest.
_MARKS = {"inaccuracy": ".", "mistake": "?", "blunder": "X"}


def review_lines(explainer: Explainer[Any], review: Review) -> Blocks:
    if not review.decisions:
        sums: Blocks = [Line(), reckoning(review)] if review.start or review.result else []
        return [Line(_("This game had no decision to grade.")), *sums]
    blocks: list[Line | Table | Chart] = [Table(decision_rows(explainer, review), "><<<>")]
    blocks += [Line(), standings_chart(review)]
    for decision in review.costliest:
        blocks += [Line(), *explained(explainer, decision)]
    return [*blocks, Line(), reckoning(review), Line(), *verdict(explainer, review)]


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def decision_rows(explainer: Explainer[Any], review: Review) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [(_("No."), _("When"), _("Your move"), _("Grade"), _("Loss"))]
    for one in review.decisions:
        cost = "" if one.grade == "best" else amount(review.measure, one.cost)
        move = explainer.label(one.step.move)
        rows.append((str(one.number), explainer.place(one.view), move, grade_name(one.grade), cost))
    return rows


def standing(review: Review, value: float) -> str:
    if review.measure == "chance":
        return percent(value, 1)
    return fixed(-value, 2) if review.measure == "turns" else fixed(value, 2, signed=True)


def standings_chart(review: Review) -> Chart:
    titles = {
        "chance": _("Your chance to win, decision by decision"),
        "turns": _("The game's expected length in turns: the higher the bar, the shorter"),
        "chips": _("Your gain in chips, counting the hand you held"),
    }
    if review.has_draws:
        titles["chance"] = _("Your expected score, where a win is 100% and a draw is 50%")
    values = [*(one.standing for one in review.decisions), review.result]
    marks = [*(_MARKS.get(one.grade, " ") for one in review.decisions), " "]
    low, high = (0.0, 1.0) if review.measure == "chance" else (min(values), max(values))
    legend = "  ".join(f"{_MARKS[grade]} {grade_name(grade)}" for grade in ERRORS)
    bars = [(value - low) / ((high - low) or 1) for value in values]
    scale = [standing(review, value) for value in (low, (low + high) / 2, high)]
    return Chart(titles[review.measure], bars, marks, scale, legend)


def explained(explainer: Explainer[Any], decision: Decision) -> list[Line]:
    view, advice, move = decision.view, decision.advice, decision.step.move
    heading = _("Decision {number}, {place}: {move} ({grade})").format(
        number=decision.number,
        place=explainer.place(view),
        move=explainer.label(move),
        grade=grade_name(decision.grade),
    )
    lines = [Line(heading, "title"), Line(explainer.position(view))]
    if decision.grade == "best":
        return [*lines, Line(reason(explainer, view, advice), "good")]
    if decision.habit_cost > advice.options[move].cost:
        habit = _("You kept to this move so often that a foe could count on it.")
        risk = _("The best answer to it costs you {amount}. Better: {move}.").format(
            amount=amount(advice.measure, decision.cost), move=best_play(explainer, advice)
        )
        return [*lines, Line(habit, "bad"), Line(risk, "good")]
    why_not = explainer.why_not(view, advice, move)
    return [*lines, Line(why_not, "bad"), Line(_loss(explainer, advice, decision.cost), "good")]


def retry_verdict(explainer: Explainer[Any], advice: Advice, move: str, grade: Grade) -> Line:
    label = explainer.label(move)
    if grade == "best":
        return Line(
            _("This time you chose “{move}”, and that is right.").format(move=label), "good"
        )
    graded = _("This time you chose “{move}”: {grade}.").format(move=label, grade=grade_name(grade))
    loss = _loss(explainer, advice, advice.options[move].cost)
    return Line(f"{graded} {loss}", "bad" if grade in ERRORS else "note")


def _loss(explainer: Explainer[Any], advice: Advice, cost: float) -> str:
    losses = {
        "chance": _("It cost {amount} of the chance to win. Better: {move}."),
        "turns": _("Turns lost: {amount}. Better: {move}."),
        "chips": _("Chips lost, on average: {amount}. Better: {move}."),
    }
    return losses[advice.measure].format(
        amount=amount(advice.measure, cost), move=best_play(explainer, advice)
    )


def reckoning(review: Review) -> Table:
    units = {"chance": _("Chance to win"), "turns": _("Turns"), "chips": _("Chips")}
    if review.has_draws:
        units["chance"] = _("Score (draw: 50%)")
    sign = -1 if review.measure == "turns" else 1
    possible = [
        (_("Your predictability"), -review.predictability),
        (_("Your opponent's errors"), review.foe_errors),
        (_("Who outguessed whom"), review.guesses),
    ]
    parts = [
        (_("Your errors"), -review.own_errors),
        *((name, value) for name, value in possible if round(value, DIGITS[review.measure])),
        (_("Luck"), review.luck),
    ]
    rows = [
        (_("Skill and luck"), units[review.measure]),
        (_("At the start"), standing(review, review.start)),
        *((name, amount(review.measure, sign * value, signed=True)) for name, value in parts),
        (_("Result"), standing(review, review.result)),
    ]
    return Table(rows, "<>")


def verdict(explainer: Explainer[Any], review: Review) -> list[Line]:
    counts = [sum(one.grade == grade for one in review.decisions) for grade in ERRORS]
    lines = [Line(_("Inaccuracies: {0}. Mistakes: {1}. Blunders: {2}.").format(*counts))]
    if review.accuracy is not None:
        score = _("Accuracy: {score} of 100.").format(score=round(review.accuracy))
        lines.insert(0, Line(score, "title"))
    return [*lines, Line(_habit(explainer, review.habit), "bad")] if review.habit else lines


def lost_game_note() -> Line:
    return Line(_("A lost game counts as the slowest possible win, and a whole new game on top."))


def offer_retry(review: Review) -> Question:
    options = [Option(str(one.number), str(one.number), "") for one in review.decisions]
    costliest = ", ".join(str(one.number) for one in review.costliest)
    prompt = _("To retry a decision, type its number (the costliest: {numbers}). Enter leaves.")
    refusal = _("Invalid input. The decisions run from 1 to {last}.")
    leaving = [Option("", "", ""), Option("Q", "", "")]
    return Question(
        [Line()],
        prompt.format(numbers=costliest),
        options + leaving,
        refusal=Line(refusal.format(last=len(options)), "bad"),
    )


def how_to_retry(source: object, review: Review, side: str) -> Line:
    command = f"{program()} review {source}{side} --retry {review.costliest[0].number}"
    return Line(_("To try again from a mistake: {command}").format(command=command), "note")


def how_to_switch(source: object, review: Review) -> Line:
    command = f"{program()} review {source} --side {2 - review.seat}"
    return Line(_("To review the other side's moves: {command}").format(command=command), "note")


def _habit(explainer: Explainer[Any], habit: Habit) -> str:
    patterns = {REPEAT: _("repeated your last move"), LIKELIEST: _("chose the mix's main move")}
    pattern = patterns.get(habit.pattern) or _("chose “{move}”").format(
        move=explainer.label(habit.pattern)
    )
    return _(
        "You were predictable: where perfect play mixes its moves, you {pattern} far too often "
        "(times: {seen}, against about {expected})."
    ).format(pattern=pattern, seen=habit.seen, expected=round(habit.expected))
