"""Why one action is better than another: the foe's answer that makes most of the difference, and
what each of the two then leads to."""

from typing import NamedTuple

from tiltyard.core.advice import Advice
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.text import words
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital
from tiltyard.i18n.numbers import from_units, percent, rough_percent
from tiltyard.session.coach.explainer import Explainer, with_outlook

_ANSWERS = {
    "strike": N_("if he strikes"),
    "half": N_("if he strikes at half strength"),
    "block": N_("if he blocks"),
    "rest": N_("if he rests"),
}


class _Effect(NamedTuple):
    """What a pair of actions does. Wounds are means, and count only the health that is left."""

    taken: int
    dealt: int
    dies: float  # This fighter loses his last health with this chance.
    kills: float  # His foe does so with this chance.
    stamina: int
    is_sure: bool


class DuelExplainer(Explainer[Duel]):
    def label(self, move: str) -> str:
        return words.action(move)

    def place(self, view: DuelView) -> str:
        return _("round {number}").format(number=view.rounds + 1)

    def position(self, view: DuelView) -> str:
        figures = (view.me.health, view.foe.health, view.me.stamina, view.foe.stamina)
        position = _("Health: {0} against {1}. Stamina: {2} against {3}.")
        return position.format(*map(from_units, figures))

    def why(self, view: DuelView, advice: Advice) -> str:
        best, other = advice.best, advice.next_best
        if other is None:
            reason = _("Your only move is {move}.").format(move=self.label(best))
        elif advice.is_mix and _edge(view, advice, best, other):
            uses = (_use(view, advice, *pair) for pair in ((best, other), (other, best)))
            reason = " ".join([_("Mix your moves."), *filter(None, uses)])
        else:
            reason = _comparison(view, advice, best, other)
        return with_outlook(advice, reason)

    def why_not(self, view: DuelView, advice: Advice, move: str) -> str:
        return _comparison(view, advice, advice.best, move)


def _comparison(view: DuelView, advice: Advice, move: str, other: str) -> str:
    edge = _edge(view, advice, move, other)
    if edge and advice.foe_mix[edge["answer"]] and advice.looks_as_good(other):
        reason = _("{move} is barely better than {other} {case} ({share}): {gain}.")
    elif edge and advice.foe_mix[edge["answer"]]:
        reason = _("{move} is better than {other} {case} ({share}): {gain}.")
    elif edge:
        reason = _("{move} is as good as {other} against his best play, and better {case}: {gain}.")
    else:
        reason = _("{move} and {other} come to the same here.")
    return capital(reason.format(move=words.action(move), other=words.action(other), **edge))


def _use(view: DuelView, advice: Advice, move: str, other: str) -> str:
    """What a move of a mix is there for."""
    if not (edge := _edge(view, advice, move, other)):
        return ""
    use = _("{move} pays {case} ({share}): {gain}.")
    return capital(use.format(move=words.action(move), **edge))


def _edge(view: DuelView, advice: Advice, move: str, other: str) -> dict[str, str]:
    """The words for the foe's answer that most favours `move`. Empty if there is none."""
    if not (answers := advice.cases_for(move, other, advice.foe_mix)):
        return {}
    answer = answers[0]
    return {
        "answer": answer,
        "case": _(_ANSWERS[answer]),
        "share": rough_percent(advice.foe_mix[answer]),
        "gain": _gain(_effect(view, move, answer), _effect(view, other, answer)),
    }


def _effect(view: DuelView, move: str, answer: str) -> _Effect:
    ways, healths = view.blows[move, answer], (view.me.health, view.foe.health)
    total = sum(ways.values())
    taken, dealt = (
        round(sum(min(blow.taken[seat], healths[seat]) * ways[blow] for blow in ways) / total)
        for seat in (0, 1)
    )
    dies, kills = (
        sum(ways[blow] for blow in ways if blow.taken[seat] >= healths[seat]) / total
        for seat in (0, 1)
    )
    stamina = view.me.moves.stamina_after(view.me.stamina, move)
    return _Effect(taken, dealt, dies, kills, stamina, len(ways) == 1)


def _gain(ours: _Effect, other: _Effect) -> str:
    """The weightiest way in which `ours` is better: the fight's end, then health, then stamina."""
    if round(100 * ours.kills) > round(100 * other.kills):
        if ours.kills == 1:
            return _("you finish him")
        gain = _("your chance to finish him now is {0} instead of {1}")
        return gain.format(percent(ours.kills), percent(other.kills))
    if round(100 * ours.dies) < round(100 * other.dies):
        if other.dies - ours.dies == 1:
            return _("you survive")
        gain = _("your risk of falling now is {0} instead of {1}")
        return gain.format(percent(ours.dies), percent(other.dies))
    is_sure = ours.is_sure and other.is_sure
    if ours.dealt - other.dealt > max(other.taken - ours.taken, 0):
        sure, mean = _("you deal {0} instead of {1}"), _("on average you deal {0} instead of {1}")
        return (sure if is_sure else mean).format(from_units(ours.dealt), from_units(other.dealt))
    if ours.taken < other.taken:
        sure, mean = _("you take {0} instead of {1}"), _("on average you take {0} instead of {1}")
        return (sure if is_sure else mean).format(from_units(ours.taken), from_units(other.taken))
    if ours.stamina > other.stamina:
        gain = _("your stamina is {0} instead of {1}")
        return gain.format(from_units(ours.stamina), from_units(other.stamina))
    if ours.is_sure and not other.is_sure:
        return _("it leaves less to chance")
    return _("you are better placed for the next round")
