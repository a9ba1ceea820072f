"""The built-in fighting styles. Each turns a view into weights for its actions."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from tiltyard.core.chance import draw
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.moves import BLOCK, HALF, REST, STRIKE, Blows, mean_wounds

Weights = Mapping[str, float]
Reads = Literal["stamina", "position", "history"]
"""What a strategy reads besides the builds: both staminas; also health; or also past rounds."""
PERFECT = "perfect"  # This strategy needs a solved game, so `duel.solver` provides it.


@dataclass(eq=False)
class Strategy:
    weigh: Callable[[DuelView], Weights]
    reads: Reads

    def mix(self, view: DuelView) -> dict[str, float]:
        """The chance of each wanted action that is affordable. If there is none, it rests."""
        return self._shares(view, self.weigh(view))

    def mixes(self, views: Sequence[DuelView]) -> list[dict[str, float]]:
        """The mixes of many positions. A bot overrides this, as one request is faster."""
        return list(map(self.mix, views))

    @staticmethod
    def _shares(view: DuelView, weights: Weights) -> dict[str, float]:
        wanted = {move: weights[move] for move in view.legal_moves if weights.get(move, 0) > 0}
        if not (total := sum(wanted.values())):
            return {view.me.moves.affordable(0)[0]: 1.0}
        return {move: weight / total for move, weight in wanted.items()}

    def __call__(self, view: DuelView, rng: Random) -> str:
        return draw(self.mix(view), rng)

    def close(self) -> None:
        """A bot's strategy stops its process."""


def at_random(view: DuelView) -> Weights:
    return dict.fromkeys(view.legal_moves, 1)


def berserker(view: DuelView) -> Weights:
    return {STRIKE if STRIKE in view.legal_moves else HALF: 1}


def turtle(view: DuelView) -> Weights:
    """Mostly blocks while the foe can strike, and attacks once the foe is too tired to block."""
    threats = view.foe.legal_moves
    if BLOCK not in threats:
        return berserker(view)
    if _is_fresh(view):
        return {BLOCK: 4, STRIKE: 1}
    return {BLOCK: 3, REST: 1} if STRIKE in threats else {REST: 1}


def fencer(view: DuelView) -> Weights:
    """Attacks unless slower, blocks when slower, and tries to keep stamina for a block."""
    if BLOCK not in view.foe.legal_moves:
        return berserker(view)
    if view.me.stamina < view.me.moves.of(HALF).cost + view.me.moves.of(BLOCK).cost:
        return {REST: 3, BLOCK: 1}
    if view.me.build.agility >= view.foe.build.agility:
        return {STRIKE: 2, HALF: 3, REST: 0 if _is_fresh(view) else 1}
    return {BLOCK: 3, HALF: 1, REST: 0 if _is_fresh(view) else 1}


def trickster(view: DuelView) -> Weights:
    """Draws blocks with half strikes and rests, then attacks once the foe cannot strike."""
    if view.foe.stamina < view.foe.moves.of(STRIKE).cost:
        return berserker(view)
    return {HALF: 1} if _is_fresh(view) else {HALF: 1, REST: 1}


def scholar(view: DuelView) -> Weights:
    """Learns what the foe does at each level of stamina, and plays the best reply to that."""
    habits, blows = _habits(view), view.blows
    worth = {
        mine: sum(
            weight * _round_worth(view, (mine, his), blows[mine, his])
            for his, weight in habits.items()
        )
        for mine in view.legal_moves
    }
    best = max(worth.values())
    return {move: 1 for move in worth if worth[move] > best - 1e-9}


def _is_fresh(view: DuelView) -> bool:
    return view.me.stamina == view.me.moves.most_stamina


def _habits(view: DuelView) -> dict[str, float]:
    foe = 1 - view.seat
    seen: defaultdict[str, float] = defaultdict(float)
    for past in view.recent:
        if past.stamina_before[foe] == view.foe.stamina:
            same_position = past.stamina_before[view.seat] == view.me.stamina
            seen[past.actions[foe]] += 3 if same_position else 1
    return {move: 0.5 + seen[move] for move in view.foe.legal_moves}


def _round_worth(view: DuelView, actions: tuple[str, str], ways: Blows) -> float:
    """Wounds dealt less wounds taken, with stamina priced at a part of the blow it would buy."""
    gains = []
    for side, action, dealt in zip(
        (view.me, view.foe), actions, mean_wounds(ways)[::-1], strict=True
    ):
        regained = side.moves.stamina_after(side.stamina, action) - side.stamina
        gains.append(dealt + 0.6 * side.build.strength * regained)
    return gains[0] - gains[1]


STRATEGIES = {
    "random": Strategy(at_random, "stamina"),
    "berserker": Strategy(berserker, "stamina"),
    "turtle": Strategy(turtle, "stamina"),
    "fencer": Strategy(fencer, "stamina"),
    "trickster": Strategy(trickster, "stamina"),
    "scholar": Strategy(scholar, "history"),
}
STRATEGY_NAMES = (*STRATEGIES, PERFECT)
