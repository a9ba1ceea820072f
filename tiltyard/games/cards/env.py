"""One deal of cards for PettingZoo. A step is both sides' swap, or both sides' throw."""

from collections.abc import Sequence

from tiltyard.core.game import Events
from tiltyard.frontends.envs.actions import Actions
from tiltyard.frontends.envs.options import check_render_mode
from tiltyard.frontends.envs.two_seats import TwoSeats
from tiltyard.games.cards.api import deck_from
from tiltyard.games.cards.rules.deck import HAND_SIZE, KINDS
from tiltyard.games.cards.rules.events import Revealed
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import CardsState

MOVES = (*(f"throw {kind}" for kind in KINDS), "keep", *(f"swap {kind}" for kind in KINDS))
TO_A_ROUND = ("round", "surprise none", "open 1", "bet 1")
TO_THE_SUPER_GAME = ("super", "accept")


class CardsEnv(TwoSeats[CardsState]):
    """A `ParallelEnv` of one deal from this many rocks, papers and scissors. With `swap`, each
    side may first exchange a card, as in the Super Game."""

    metadata = {"name": "tiltyard_cards_v0", "render_modes": []}  # noqa: RUF012

    def __init__(
        self, deck: Sequence[int] = (10, 10, 10), *, swap: bool = False, render_mode: None = None
    ) -> None:
        check_render_mode(render_mode)
        game = Cards(CardsRules(deck=deck_from(deck)))
        state = game.start()
        for move in TO_THE_SUPER_GAME if swap else TO_A_ROUND:
            state, _ = game.apply(state, move)
        super().__init__(game, state, Actions(*MOVES), (HAND_SIZE,) * 3 + (1,) * 10)

    def _seen(self, seat: int) -> Sequence[int]:
        if not self.agents:
            return (0,) * 13  # The episode is over, so no cards are held.
        view = self.game.view(self._state, seat)
        piles = (view.hand, view.swapped, view.table.tied[:1], view.table.tied[1:])
        counts = [pile.count(kind) for pile in piles for kind in KINDS]
        return (*counts, view.table.phase == "swap")

    def _legal(self, seat: int) -> Sequence[str]:
        # The game asks the seats in turn; the second's choices do not depend on the first's move.
        return self.game.choices(self._state._replace(seat=seat))

    def _payoff(self, events: Events) -> int | None:
        if not events or not isinstance(shown := events[0], Revealed):
            return None
        return shown.sign if shown.sign or self._state.table.phase == "deal" else None
