"""Advice before a choice."""

from math import inf
from typing import Any

from tiltyard.core.advice import DIGITS, Advice, Appraisal, Measure
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.i18n.numbers import fixed, percent, rough_percent
from tiltyard.session.coach.explainer import Explainer
from tiltyard.session.screen import ShownAdvice, ShownOption


def shown_advice(explainer: Explainer[Any], view: Any, advice: Advice) -> ShownAdvice:
    headings = {
        "chance": _("Coach: your chance to win"),
        "turns": _("Coach: turns still to go, on average"),
        "chips": _("Coach: chips you can expect from this round"),
        "lives": _("Coach: your lives afterwards, on average"),
    }
    if has_draws := advice.has_draws:
        headings["chance"] = _("Coach: your chance to win / to draw")
    options = [
        ShownOption(
            explainer.label_in(view, move),
            _with_draw(option) if has_draws else _worth(advice.measure, option.worth),
            _remark(advice, move),
            None if option.worth == inf else _win_chance(option),
            float(option.share),
            move,
        )
        for move in explainer.shown(advice)
        for option in [advice.options[move]]
    ]
    title = (explainer.heading(view) or headings[advice.measure]) if options else _("Coach")
    return ShownAdvice(title, options, reason(explainer, view, advice), advice.measure)


def reason(explainer: Explainer[Any], view: Any, advice: Advice) -> str:
    """Says that the result is foregone, or else why the best move is the best."""
    if not advice.foregone:
        return explainer.why(view, advice)
    results = {
        "win": _("You have as good as won, whatever you play now."),
        "draw": _(
            "This is as good as drawn, whatever you play now: your chance to win is {chance}."
        ),
        "loss": _("You have as good as lost, whatever you play."),
    }
    chance = _win_chance(advice.options[advice.best])
    result = results[advice.foregone].format(chance=percent(chance, 3 if round(chance, 5) else 0))
    choice = _("The coach would choose: {move}.").format(move=best_play(explainer, advice))
    return f"{result} {choice}" if len(advice.options) > 1 else result


def advice_lines(advice: ShownAdvice) -> list[Line]:
    lines = [Line(advice.title, "note")]
    for label, figure, remark, *_numbers in advice.options:
        left, right = (max(len(str(one[column])) for one in advice.options) for column in (0, 1))
        row = f"  {label:<{left}}  {figure:>{right}}  {remark}"
        lines.append(Line(row.rstrip(), "good" if remark else "plain"))
    return [*lines, Line(advice.reason, "note")]


def _worth(measure: Measure, value: float) -> str:
    if measure == "chance":
        return percent(value, 1)
    return _("no win") if value == inf else fixed(value, DIGITS[measure], signed=measure == "chips")


def amount(measure: Measure, value: float, signed: bool = False) -> str:
    """Formats a difference between two worths."""
    if measure == "chance":
        return fixed(100 * value, 1, signed) + "%"
    return fixed(value, 2, signed)


def best_play(explainer: Explainer[Any], advice: Advice) -> str:
    """The best move, or the whole mix."""
    if not advice.is_mix:
        return explainer.label(advice.best)
    shares = sorted(advice.options.items(), key=lambda item: -item[1].share)
    return ", ".join(
        f"{explainer.label(move)} {rough_percent(option.share)}"
        for move, option in shares
        if option.share
    )


def _remark(advice: Advice, move: str) -> str:
    share = advice.options[move].share
    if advice.is_mix:
        return _("play it {share}").format(share=rough_percent(share)) if share else ""
    if move == advice.best:
        return _("best") if share else ""
    return _("as good") if advice.options[advice.best].share and advice.looks_as_good(move) else ""


def _win_chance(option: Appraisal) -> float:
    """The chance to win outright, since a worth counts half of the draws."""
    return max(option.worth - option.draw / 2, 0) if option.draw else option.worth


def _with_draw(option: Appraisal) -> str:
    return f"{percent(_win_chance(option), 1)} / {percent(option.draw, 1)}"
