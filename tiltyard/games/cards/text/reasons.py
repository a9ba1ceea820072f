"""Why one card, or one swap, is better than another."""

from typing import NamedTuple

from tiltyard.core.advice import Advice
from tiltyard.games.cards.rules.deck import KINDS, compare, in_order, remaining, without
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.words import card_in_passing
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import capital
from tiltyard.i18n.numbers import percent


class _Throw(NamedTuple):
    """A throw's worth in stakes has two parts: this throw itself, and what follows a tie."""

    now: float
    later: float
    facts: dict[str, str]


def about_throws(view: CardsView, advice: Advice, move: str, other: str | None) -> str:
    ours = _throw(view, advice, move)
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


def about_swaps(view: CardsView, advice: Advice, labels: dict[str, str]) -> str:
    """`labels` has the better move and the other, with their names."""
    move, other = labels
    unseen = remaining(view.table.deck_in_play, view.hand)
    chances = {kind: count / sum(unseen) for kind, count in zip(KINDS, unseen, strict=True)}
    names = {"move": capital(labels[move]), "other": labels[other]}
    draws = advice.cases_for(move, other, chances)
    if not draws or (advice.looks_as_good(other) and not advice.is_mix):
        return _("“{move}” and “{other}” come to the same here.").format(**names)
    hand, other_hand = (
        _listed(view.hand if one == "keep" else in_order(without(view.hand, one[-1]) + draws[0]))
        for one in labels
    )
    reason = _(
        "“{move}” is better than “{other}” if the deck's top card is {card} ({share}): you then "
        "hold {hand} instead of {other_hand}."
    )
    if hand == other_hand:
        reason = _(
            "“{move}” is better than “{other}” if the deck's top card is {card} ({share}): your "
            "hand is the same, but you have seen one more card that he cannot hold."
        )
    share, card = percent(chances[draws[0]]), card_in_passing(draws[0])
    return reason.format(**names, card=card, share=share, hand=hand, other_hand=other_hand)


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


def _listed(cards: str) -> str:
    return " + ".join(map(card_in_passing, cards))
