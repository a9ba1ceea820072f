"""The card game's part of `tiltyard.api`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.errors import BadArgument, excerpt
from tiltyard.frontends.arguments import three_counts
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.rules.parameters import check_deck


class CardsSolution(NamedTuple):
    strategy: Mapping[str, Mapping[str, Mapping[str, float]]]  # hand, ties so far, card: chance
    exploitability: float


def solve_cards(deck: Sequence[int]) -> CardsSolution:
    """The equilibrium of an ordinary deal from so many rocks, papers and scissors."""
    from tiltyard.games.cards.solver.info_sets import Deal
    from tiltyard.games.cards.solver.summary import one_deal

    found = one_deal(Deal(deck_from(deck)))
    return CardsSolution(found["strategy"], found["exploitability"])


def deck_from(given: Sequence[int]) -> Deck:
    if not (deck := three_counts(given)):
        raise BadArgument(
            "a deck is three counts, such as (10, 10, 10), not {value}", value=excerpt(repr(given))
        )
    check_deck(deck)
    return deck
