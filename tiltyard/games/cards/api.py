"""The card game's part of `tiltyard.api`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.match import Step
from tiltyard.frontends.arguments import three_counts
from tiltyard.games.cards.rules.deck import KINDS, Deck
from tiltyard.games.cards.rules.parameters import check_deck
from tiltyard.games.cards.rules.state import CardsState


class CardsSolution(NamedTuple):
    # The keys are a hand, the ties so far and a card, and the value is that card's chance.
    strategy: Mapping[str, Mapping[str, Mapping[str, float]]]
    exploitability: float

    def policy(self, *, hand: str, tied: str = "") -> dict[str, float]:
        """How often to throw each card of an ordinary deal. The arguments are a `CardsView`'s."""
        dealt = "".join(sorted(f"{hand}{tied}", key=KINDS.find))
        if dealt in self.strategy and len(tied) == 2:
            return {f"throw {hand}": 1.0}
        if not (mix := self.strategy.get(dealt, {}).get(tied)):
            raise Refusal(
                "this deck cannot give the hand {hand} after the ties {tied}",
                hand=excerpt(repr(hand)),
                tied=excerpt(repr(tied)),
            )
        return {f"throw {card}": share for card, share in mix.items()}


def solve_cards(deck: Sequence[int]) -> CardsSolution:
    """The equilibrium of an ordinary deal from so many rocks, papers and scissors."""
    from tiltyard.games.cards.solver.info_sets import Deal
    from tiltyard.games.cards.solver.summary import one_deal

    found = one_deal(Deal(deck_from(deck)))
    return CardsSolution(found["strategy"], found["exploitability"])


def deck_from(given: Sequence[int]) -> Deck:
    if not (deck := three_counts(given)):
        raise Refusal(
            "a deck is three counts, such as (10, 10, 10), not {value}", value=excerpt(repr(given))
        )
    check_deck(deck)
    return deck


def cards_states(start: CardsState, steps: Iterable[Step[CardsState]]) -> Iterator[dict[str, Any]]:
    """The stacks at the start, and after each round with the throw that decided it."""
    yield _row(start, start)
    for step in steps:
        if step.after.table.tally.rounds > step.before.table.tally.rounds:
            yield _row(step.before, step.after)


def _row(before: CardsState, after: CardsState) -> dict[str, Any]:
    during, table = before.table, after.table
    first, second = table.recent[-1] if table.recent else (None, None)
    return {
        "round": table.tally.rounds,
        "surprise": during.surprise or None,
        "in_super_game": during.in_super,
        "stake": during.stake,
        "won": table.tally.won > during.tally.won,
        "first_card": first,
        "second_card": second,
        "first_chips": table.chips[0],
        "second_chips": table.chips[1],
    }
