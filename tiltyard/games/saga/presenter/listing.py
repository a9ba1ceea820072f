"""A run's offers as a screen's list of choices."""

from collections.abc import Sequence
from functools import partial

from tiltyard.games.saga.text.offer import Offer
from tiltyard.session.page import Action
from tiltyard.session.presenter import Make
from tiltyard.session.screen import Choice

_GRAVE = ("pay", "house", "decline")


def listed(offers: Sequence[Offer], make: Make) -> list[Action]:
    return [
        Action(
            Choice(
                str(n),
                label,
                "list",
                move,
                terms,
                reason and terms,
                is_risky,
                move.startswith(_GRAVE),
            ),
            partial(make, move),
        )
        for n, (move, label, terms, reason, is_risky) in enumerate(offers, 1)
    ]
