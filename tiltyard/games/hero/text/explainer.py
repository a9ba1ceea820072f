"""Why one should fight, flee, or change swords."""

from collections.abc import Sequence
from math import inf

from tiltyard.core.advice import Advice
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.text.narrator import status
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.numbers import percent
from tiltyard.session.coach.explainer import Explainer, with_outlook

_LABELS = {
    "fight": N_("fight"),
    "flee": N_("run away"),
    "take": N_("take the sword"),
    "leave": N_("walk past"),
}


class HeroExplainer(Explainer[Hero]):
    def label(self, move: str) -> str:
        return _(_LABELS[move])

    def place(self, view: HeroState) -> str:
        return _("turn {number}").format(number=view.turn)

    def position(self, view: HeroState) -> str:
        knight = status(view, self.game.rules.kills)
        met = _("The monster: lives {lives}, attack {attack}.").format(**view.monster._asdict())
        found = _("The sword: attack {attack}.").format(attack=view.sword)
        return f"{knight} {met if view.phase == 'fight?' else found}"

    def shown(self, advice: Advice) -> Sequence[str]:
        return [] if _is_hopeless(advice) else super().shown(advice)

    def why(self, view: HeroState, advice: Advice) -> str:
        if _is_hopeless(advice):
            return hopeless()
        is_fight = view.phase == "fight?"
        reason = self._about_monster(view, advice) if is_fight else self._about_sword(view)
        matters = not all(map(advice.looks_as_good, advice.options))
        named = (
            _("Better to {move}. {reason}") if matters else _("You may as well {move}. {reason}")
        )
        return with_outlook(advice, named.format(move=self.label(advice.best), reason=reason))

    def _about_sword(self, view: HeroState) -> str:
        new, old = (self.game.rules.prey(attack) for attack in (view.sword, view.attack))
        if percent(new) == percent(old):
            return _("Either sword slays {share} of all monsters.").format(share=percent(old))
        compared = _("This sword slays {new} of all monsters, and yours slays {old}.")
        return compared.format(new=percent(new), old=percent(old))

    def _about_monster(self, view: HeroState, advice: Advice) -> str:
        rules, monster = self.game.rules, view.monster
        verdict = rules.verdict(view.lives, view.attack, monster)
        if verdict == "death":
            fatal = _("Its attack of {claw} would kill you, as your lives are {lives}.")
            return fatal.format(claw=monster.attack, lives=view.lives)
        price = ngettext(
            "This monster costs {claw} of your {lives} life",
            "This monster costs {claw} of your {lives} lives",
            view.lives,
        ).format(claw=monster.attack, lives=view.lives)
        needed, turns = rules.kills - view.kills, rules.turn_limit - view.turn
        if verdict == "escape":
            reason = _("{price}, for nothing: your attack of {attack} cannot slay it.")
        elif needed == 1:
            reason = _("{price}, and it is the last that you need.")
        elif not rules.turn_limit and not rules.apple_weight:
            worth_it = _("{price}, and what is left will pay for the other kills.")
            too_dear = _("{price}, and with no apples you need them for the other kills.")
            reason = worth_it if advice.best == "fight" else too_dear
        elif not rules.turn_limit and advice.best == "fight":
            reason = _("{price}, and waiting for a cheaper one takes longer than eating that back.")
        elif not rules.turn_limit:
            reason = _("{price}, and eating that back takes longer than waiting for a cheaper one.")
        elif advice.best == "fight":
            reason = ngettext(
                "{price}, which is worth paying with {needed} still to slay in {turns} more turn.",
                "{price}, which is worth paying with {needed} still to slay in {turns} more turns.",
                turns,
            )
        else:
            reason = ngettext(
                "{price}, and {turns} turn leaves time for cheaper ones.",
                "{price}, and {turns} turns leave time for cheaper ones.",
                turns,
            )
        return reason.format(price=price, needed=needed, turns=turns, attack=view.attack)


def hopeless() -> str:
    return _("No play can win from here: the kills that you need are out of reach.")


def _is_hopeless(advice: Advice) -> bool:
    none = 0 if advice.measure == "chance" else inf
    return all(option.worth == none for option in advice.options.values())
