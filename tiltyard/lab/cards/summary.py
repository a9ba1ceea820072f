"""The solution for a deck, as plain nested dictionaries."""

from typing import Any

from tiltyard.core.progress import Progress
from tiltyard.games.cards.deck import Deck
from tiltyard.lab.cards.reply import best_reply_gain
from tiltyard.lab.cards.solution import deals_at_a_table, solve_deal
from tiltyard.lab.cards.spots import Deal


def summary(deck: Deck, progress: Progress) -> dict[str, Any]:
    wanted, deals = deals_at_a_table(deck), {}
    for name, deal in wanted.items():
        deals[name] = one_deal(deal)
        progress(len(deals) / len(wanted))
    return {
        "deck": deck,
        "exploitability": max(one["exploitability"] for one in deals.values()),
        "strategy": deals["plain"]["strategy"],
        "deals": deals,
    }


def one_deal(deal: Deal) -> dict[str, Any]:
    plan = solve_deal(deal)
    swap = {}
    throws: dict[str, Any] = {}
    for spot, mix in plan.items():
        if spot.swapping:
            swap[spot.hand] = {card or "keep": share for card, share in mix.items()}
        elif len(spot.tied) < 2:  # After two ties one card is left.
            by_hand = throws.setdefault(spot.swapped, {})
            by_hand.setdefault(spot.hand, {})[spot.tied] = dict(mix)
    gain = max(best_reply_gain(deal, plan), 0.0)
    found = {"deck": deal.deck, "exploitability": gain, "strategy": throws.pop("")}
    return {**found, "swap": swap, "after_swap": throws} if deal.with_swap else found
