"""The solution for a deck, as plain nested dictionaries."""

from typing import Any

from tiltyard.core.progress import Progress
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.solver.info_sets import Deal
from tiltyard.games.cards.solver.reply import best_reply_gain
from tiltyard.games.cards.solver.solution import deals_at_a_table, solve_deal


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
    for info_set, mix in plan.items():
        if info_set.swapping:
            swap[info_set.hand] = {card or "keep": share for card, share in mix.items()}
        elif len(info_set.tied) < 2:  # After two ties one card is left.
            by_hand = throws.setdefault(info_set.swapped, {})
            by_hand.setdefault(info_set.hand, {})[info_set.tied] = dict(mix)
    gain = max(best_reply_gain(deal, plan), 0.0)
    found = {"deck": deal.deck, "exploitability": gain, "strategy": throws.pop("")}
    return {**found, "swap": swap, "after_swap": throws} if deal.with_swap else found
