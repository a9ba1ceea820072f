"""Why a card is right or wrong, and what a bet puts at risk."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.advice import Advice
from tiltyard.games.cards.rules.deck import KINDS, compare, in_order, remaining, without
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.cards.text.words import by_kind, card_in_passing
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital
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
        return with_outlook(advice, self.why_not(view, advice, advice.next_best))

    def why_not(self, view: CardsView, advice: Advice, move: str | None) -> str:
        if move and view.table.phase == "swap":
            return self._about_swaps(view, advice, move)
        return _about_throws(view, advice, move)

    def _about_swaps(self, view: CardsView, advice: Advice, other: str) -> str:
        unseen = remaining(view.table.deck_in_play, view.hand)
        chances = {kind: count / sum(unseen) for kind, count in zip(KINDS, unseen, strict=True)}
        names = {"move": capital(self.label(advice.best)), "other": self.label(other)}
        draws = advice.cases_for(advice.best, other, chances)
        if not draws or (advice.looks_as_good(other) and not advice.is_mix):
            return _("“{move}” and “{other}” come to the same here.").format(**names)
        hand, other_hand = (_after_swap(view.hand, one, draws[0]) for one in (advice.best, other))
        reason = _(
            "“{move}” is better than “{other}” if the deck's top card is {card} ({share}): you "
            "then hold {hand} instead of {other_hand}."
        )
        if hand == other_hand:
            reason = _(
                "“{move}” is better than “{other}” if the deck's top card is {card} ({share}): "
                "your hand is the same, but you have seen one more card that he cannot hold."
            )
        share, card = percent(chances[draws[0]]), card_in_passing(draws[0])
        return reason.format(**names, card=card, share=share, hand=hand, other_hand=other_hand)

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


class _Throw(NamedTuple):
    """A throw's worth in stakes has two parts: this throw itself, and what follows a tie."""

    now: float
    later: float
    facts: dict[str, str]


def _about_throws(view: CardsView, advice: Advice, other: str | None) -> str:
    ours = _throw(view, advice, advice.best)
    theirs = _throw(view, advice, other) if other else ours
    facts = ours.facts | {f"other_{key}": fact for key, fact in theirs.facts.items()}
    is_worse = other and advice.options[other].cost > 1e-9 and not advice.looks_as_good(other)
    is_alike_now = all(ours.facts[key] == theirs.facts[key] for key in ("wins", "loses"))
    if is_worse and (is_alike_now or ours.later - theirs.later > ours.now - theirs.now):
        reason = _(
            "{card} is better than {other_card} for what follows a tie: it ties {ties} of throws "
            "and leaves you {left}, while {other_card} ties {other_ties} and leaves {other_left}."
        )
        return capital(reason.format(**facts))
    if not other:
        reason = _("{card} is your only throw: it wins {wins} of the time and loses {loses}.")
    elif is_worse:
        reason = _(
            "{card} is better than {other_card}: it wins {wins} of throws and loses {loses}, "
            "against {other_wins} and {other_loses}."
        )
    elif advice.is_mix:
        reason = _(
            "Mix your throws. {Card} wins {wins} and loses {loses}; {other_card}, {other_wins} "
            "and {other_loses}; with ties they come to the same."
        )
    else:
        reason = _("{card} and {other_card} come to the same here.")
    if abs(ours.later) > abs(ours.now) + 0.005 and ours.facts["left"]:
        reason += " " + _("With {card}, a tie ({ties}) counts most: it leaves you {left}.")
    return capital(reason.format(Card=capital(facts["card"]), **facts))


def _throw(view: CardsView, advice: Advice, move: str) -> _Throw:
    card, worth = move[-1], advice.options[move].worth
    signs = {his: compare(card, his, view.table.reversed) for his in advice.foe_mix}
    loses, ties, wins = (
        sum(advice.foe_mix[his] for his in signs if signs[his] == sign) for sign in (-1, 0, 1)
    )
    whole = 2 * worth - 1 if advice.measure == "chance" else worth / advice.stake
    shares = {"wins": percent(wins), "loses": percent(loses), "ties": percent(ties)}
    cards = {"card": card_in_passing(card), "left": _listed(without(view.hand, card))}
    return _Throw(wins - loses, whole - wins + loses, shares | cards)


def _after_swap(hand: str, move: str, drawn: str) -> str:
    return _listed(hand if move == "keep" else in_order(without(hand, move[-1]) + drawn))


def _listed(cards: str) -> str:
    return " + ".join(map(card_in_passing, cards))
