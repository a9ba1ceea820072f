"""Ways to play the saga that are `careful` in all but one thing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import duels, odds
from tiltyard.games.saga.rules.game import SagaState, SagaView
from tiltyard.games.saga.solver.careful import careful
from tiltyard.games.saga.solver.trial import Fact

_TIE = 1e-9


@dataclass
class Family:
    """A build that takes no technique or item that belongs to other families alone."""

    build: Build
    own: str

    def __call__(self, view: SagaView, rng: Random) -> str:
        barred = {name for one in FAMILIES.values() for name in one.own.split()}
        barred -= set(self.own.split())

        def brings(move: str) -> str:
            verb, _space, what = move.partition(" ")
            if verb == "wager":
                return view.run.wagers[int(what) - 1].prize
            return {"take": view.run.pending, "buy": what, "claim": what.split(" ")[0]}.get(
                verb, ""
            )

        allowed = tuple(move for move in view.legal_moves if brings(move) not in barred)
        return careful(view._replace(legal_moves=allowed), rng)


FAMILIES = {
    "duellist": Family(
        Build(3, 3, 2), "lunge trip sidestep rapier winged pike pole silk boots unseen"
    ),
    "bulwark": Family(
        Build(2, 1, 5), "parry brace bind taunt spiked tower buckler manual burrs gate scales"
    ),
    "crusher": Family(
        Build(5, 1, 2), "windup overhead roar greatsword whetstone honest manual kladenets"
    ),
    "berserker": Family(
        Build(4, 1, 3), "trade frenzy thirsty bearskin horned spear tooth burrs belt apple"
    ),
    "jester": Family(
        Build(3, 2, 3), "toss sidestep taunt cap sling gilded spurs mirror psaltery cudgel glass"
    ),
    "bully": Family(Build(4, 2, 2), "bash trip stab bind mace silver crossbow garlic sixfeather"),
}


@dataclass
class Tabled:
    """It answers each tell with the first move on that tell's list that it can make."""

    table: Mapping[str, list[str]]
    takes_wagers: bool

    def __call__(self, view: SagaView, rng: Random) -> str:
        if view.duel:
            wanted = (*self.table.get(view.duel.tell, ()), *view.legal_moves)
            return next(move for move in wanted if move in view.legal_moves)
        return "fair" if view.run.phase == "wager" and not self.takes_wagers else careful(view, rng)


def rounds_in(state: SagaState) -> Iterator[Fact]:
    """Counts each move held, whether it was the one best, and its share of the best chance."""
    for _number, run, duel, _move in state.trail:
        if duel:
            chances = odds.by_move(run, duel)
            most = max(chances.values())
            best = [move for move, chance in chances.items() if chance > most - _TIE]
            yield from (("held", (move, best == [move])) for move in duels.knights_moves(run))
            for move, chance in chances.items() if len(best) < len(chances) else ():
                yield "kept", (duel.tell, move, round(chance / most, 2))


def moves_in(state: SagaState) -> Iterator[Fact]:
    return (("made", one.move) for one in state.trail if one.duel)


def fitted_table(counts: Counter[Fact]) -> dict[str, list[str]]:
    """Ranks each tell's answers by the share of the best chance that they kept, on average."""
    kept: dict[str, dict[str, list[float]]] = {}
    for (kind, value), count in counts.items():
        if kind == "kept":
            tell, move, share = value
            kept.setdefault(tell, {}).setdefault(move, []).extend([share] * count)
    return {
        tell: sorted(moves, key=lambda move: -sum(moves[move]) / len(moves[move]))
        for tell, moves in kept.items()
    }
