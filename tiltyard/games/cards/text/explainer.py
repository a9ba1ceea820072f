"""Why a card is right or wrong, and what a bet puts at risk."""

from collections.abc import Sequence

from tiltyard.core.advice import Advice
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.cards.text.reasons import about_swaps, about_throws
from tiltyard.games.cards.text.words import by_kind, card_in_passing
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.numbers import dollars, percent
from tiltyard.session.coach.explainer import Explainer, with_outlook

_LABELS = {
    "round": N_("play a round"),
    "super": N_("the Super Game"),
    "leave": N_("cash out"),
    "accept": N_("yes"),
    "decline": N_("no"),
    "keep": N_("keep all three"),
}


class CardsExplainer(Explainer[Cards]):
    def label(self, move: str) -> str:
        verb, _space, what = move.partition(" ")
        match verb:
            case "throw":
                return card_in_passing(what)
            case "swap":
                return _("swap: {card}").format(card=card_in_passing(what))
            case "bet":
                return _("bet {amount}").format(amount=what)
            case "pay":
                return _(PAYMENTS[what])
        return _(_LABELS[verb])

    def shown(self, advice: Advice) -> Sequence[str]:
        moves = list(advice.options)
        return list(dict.fromkeys((moves[0], moves[-1]))) if moves[0].startswith("bet") else moves

    def place(self, view: CardsView) -> str:
        if view.table.in_super:
            return _("the Super Game")
        return _("round {number}").format(number=view.table.tally.rounds + 1)

    def position(self, view: CardsView) -> str:
        held = _("Your hand: {hand}. The deck: {deck}.").format(
            hand=", ".join(map(card_in_passing, view.hand)), deck=by_kind(view.table.deck_in_play)
        )
        return held + " " + _("The world was upside down.") if view.table.reversed else held

    def why(self, view: CardsView, advice: Advice) -> str:
        if view.table.phase not in ("swap", "throw"):
            return self._risk(view)
        return with_outlook(advice, self._compared(view, advice, advice.next_best))

    def why_not(self, view: CardsView, advice: Advice, move: str) -> str:
        return self._compared(view, advice, move)

    def _compared(self, view: CardsView, advice: Advice, other: str | None) -> str:
        if other and view.table.phase == "swap":
            return about_swaps(view, advice, {one: self.label(one) for one in (advice.best, other)})
        return about_throws(view, advice, advice.best, other)

    def _risk(self, view: CardsView) -> str:
        """Describes the risk of ruin. Every deal is even, so a round is lost half the time, and
        the chance to go broke first is the rival's share of the chips (gambler's ruin)."""
        rules, phase = view.rules, view.table.phase
        mine, his = view.table.chips[view.seat], view.table.chips[1 - view.seat]
        if phase == "debt":
            return _("The coach knows no exchange rate for these.")
        if phase == "bet" and mine <= his:
            risk = _(
                "The round is even: staking all {mine} is a 50% chance of ruin and a debt of "
                "{debt}, and any smaller bet cannot ruin you this round."
            )
        elif phase == "bet":
            risk = _(
                "The round is even and cannot ruin you; playing on until a stack is empty is a "
                "{ruin} chance of ruin, alms aside, and a debt of {debt}."
            )
        elif mine == 0:
            risk = _(
                "The Super Game is even: a 50% chance to win, and 50% to owe {super_debt}; "
                "decline, and you surely owe {debt}."
            )
        elif phase == "offer":
            risk = _("The Super Game is even: a 50% chance of ruin, with a debt of {super_debt}.")
        else:
            risk = _(
                "Every round is even: playing on until a stack is empty is a {ruin} chance of "
                "ruin, alms aside, and a debt of {debt}; the Super Game is 50%, and {super_debt}."
            )
        return risk.format(
            mine=mine,
            ruin=percent(his / (mine + his)),
            debt=dollars(-rules.balance(0)),
            super_debt=dollars(-rules.balance(mine, -1)),
        )
