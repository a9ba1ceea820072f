"""Why an action is right or wrong, from what a perfect foe does in this position."""

from tiltyard.core.advice import Advice
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.parameters import ATTACKS, BLOCK, HALF, REST, STRIKE, who_can_land
from tiltyard.games.duel.text import words
from tiltyard.i18n.language import _
from tiltyard.i18n.numbers import from_units, percent
from tiltyard.session.coach.explainer import Explainer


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
        move = advice.best
        is_futile = move in ATTACKS and _lands(view, advice, move) < 0.005
        if is_futile and advice.foe_mix[BLOCK] > 0.5:
            reason = _("A perfect foe stops this blow, but it makes him pay for blocks")
        elif is_futile:
            reason = _(
                "A perfect foe is quicker and stops this blow, but no other move does better"
            )
        elif move in ATTACKS and advice.foe_mix[BLOCK] > 0.5:
            reason = _("This blow lands only {lands} of the time, but it makes him pay for blocks")
        elif move in ATTACKS and view.foe.stamina == 0:
            reason = _(
                "He is spent and must rest, so a blow surely takes {wound} of his {his_health}"
            )
        elif move in ATTACKS:
            reason = _("Against a perfect foe this blow lands {lands} of the time, for {wound}")
        elif move == BLOCK and _attacks(advice) > 0.005:
            reason = _(
                "A perfect foe attacks {attacks} of the time here, and you have {health} left"
            )
        elif move == BLOCK:
            reason = _("He will not attack now, but only because your guard may be up")
        elif _is_fresh(view):
            reason = _(
                "Waiting keeps your stamina full, and a perfect foe attacks {attacks} of the time"
            )
        elif _attacks(advice) < 0.005:
            reason = _(
                "A perfect foe does not attack here, so your stamina rises to {after} for free"
            )
        else:
            reason = _(
                "Raising your stamina to {after}, against his {his_stamina}, is worth the risk: he "
                "attacks {attacks} of the time"
            )
        ending = _(
            "{reason}; mix your moves, or he will find the answer to the one you keep making."
        )
        reason = reason.format(**_facts(view, advice, move))
        return ending.format(reason=reason) if advice.is_mix else reason + "."

    def why_not(self, view: DuelView, advice: Advice, move: str) -> str:
        facts = _facts(view, advice, move)
        if move == HALF and advice.best == STRIKE:
            reason = _("A blow lands {lands} of the time here, so it deserved your full strength.")
        elif move in ATTACKS and _lands(view, advice, move) < 0.5:
            reason = _(
                "Against a perfect foe this blow lands {lands} of the time, and it leaves your "
                "stamina at {after} to his {his_stamina}."
            )
        elif move in ATTACKS:
            reason = _(
                "The blow may well land, but it leaves your stamina at {after} to his "
                "{his_stamina}, and he makes you pay for that."
            )
        elif move == BLOCK and _attacks(advice) < 0.5:
            reason = _(
                "A perfect foe attacks {attacks} of the time here, so the block mostly just drains "
                "your stamina to {after}."
            )
        elif move == BLOCK:
            reason = _("The block only puts the blow off, and drains your stamina to {after}.")
        elif _is_fresh(view) and _attacks(advice) > 0.005:
            reason = _("Your stamina was full, so the rest gained nothing and left you open.")
        elif _attacks(advice) >= 0.3 or advice.best == BLOCK:
            reason = _(
                "A perfect foe attacks {attacks} of the time here, and a rest stops nothing."
            )
        else:
            reason = _("The rest passes up a blow that lands {opening} of the time.")
        return reason.format(**facts)


def _is_fresh(view: DuelView) -> bool:
    return view.rules.stamina_after(view.me.build, view.me.stamina, REST) == view.me.stamina


def _attacks(advice: Advice) -> float:
    return sum(advice.foe_mix[attack] for attack in ATTACKS)


def _lands(view: DuelView, advice: Advice, attack: str) -> float:
    chance = 0.0
    for answer, share in advice.foe_mix.items():
        seats = who_can_land((view.me.build, view.foe.build), (attack, answer))
        chance += share / len(seats) if 0 in seats else 0
    return chance


def _facts(view: DuelView, advice: Advice, move: str) -> dict[str, str]:
    rules, me = view.rules, view.me
    return {
        "lands": percent(_lands(view, advice, move)),
        "opening": percent(_lands(view, advice, HALF)),
        "attacks": percent(_attacks(advice)),
        "wound": from_units(min(rules.wound(me.build, move), view.foe.health)),
        "after": from_units(rules.stamina_after(me.build, me.stamina, move)),
        "health": from_units(me.health),
        "his_health": from_units(view.foe.health),
        "his_stamina": from_units(view.foe.stamina),
    }
