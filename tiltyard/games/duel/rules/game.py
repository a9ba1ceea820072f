"""The rounds of a duel. Choices are taken one after the other, and revealed together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any, Literal, NamedTuple, Self

from tiltyard.core.chance import draw
from tiltyard.core.errors import Forfeit
from tiltyard.core.game import CHANCE, Events, Game, Outcome, Player
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.moves import Blow, Blows, MoveTable, all_blows
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import PRESETS

MEMORY = 60
"""How many past rounds a view holds. The bound keeps late rounds as cheap as early ones."""


SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Round(NamedTuple):
    """A finished round: the duel's only event. Pairs are by seat."""

    number: int
    stamina_before: tuple[int, int]
    actions: tuple[str, str]
    landed: int | None  # This seat dealt the wound.
    wound: int
    health: tuple[int, int]
    stamina: tuple[int, int]
    how: str = ""  # This is the `how` of the round's `Blow`.
    tag: Literal["round"] = "round"


@dataclass(frozen=True, slots=True)
class DuelState:
    health: tuple[int, int]
    stamina: tuple[int, int]
    rounds: int = 0
    chosen: tuple[str, ...] = ()  # This round's actions so far are secret.
    recent: tuple[Round, ...] = ()


class Side(NamedTuple):
    build: Build
    health: int
    stamina: int
    moves: MoveTable

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.moves.affordable(self.stamina)


class DuelView(NamedTuple):
    rules: DuelRules
    seat: int
    me: Side
    foe: Side
    rounds: int = 0
    recent: tuple[Round, ...] = ()

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.me.legal_moves

    @property
    def blows(self) -> Mapping[tuple[str, str], Blows]:
        """How a round can go, as if this fighter had the first seat."""
        return all_blows(self.me.moves, self.foe.moves)


class Duel(Game[DuelState, DuelView]):
    seats = 2
    notation = r"strike|half|block|rest|coin [12]|hit|miss"
    presets = PRESETS
    skips_lone_moves = True
    rules: DuelRules

    def __init__(self, rules: DuelRules, builds: tuple[Build, Build]) -> None:
        for build in builds:
            rules.check_build(build)
        first, second = builds
        self.rules, self.builds = rules, builds
        self.moves = (rules.move_table(first), rules.move_table(second))
        self.blows = all_blows(*self.moves)
        self.full_health = (rules.health_of(first) * UNIT, rules.health_of(second) * UNIT)

    @classmethod
    def create(cls, rules: DuelRules, setup: Mapping[str, Any]) -> Self:
        first, second = from_setup(setup)
        return cls(rules, (first.build, second.build))

    def start(self) -> DuelState:
        first, second = self.moves
        return DuelState(self.full_health, (first.most_stamina, second.most_stamina))

    def outcome(self, state: DuelState) -> Outcome | None:
        if 0 in state.health:
            return Outcome("win" if state.health[0] else "loss", "knockout")
        return Outcome("draw", "time") if state.rounds >= self.rules.round_limit else None

    def mover(self, state: DuelState) -> int:
        return (0, 1, CHANCE)[len(state.chosen)]

    def has_secret(self, state: DuelState) -> bool:
        return bool(state.chosen)

    def audited(self, state: DuelState, move: str) -> Mapping[str, int]:
        return {"misses": 1} if move == "miss" else {"first's coins": int(move == "coin 1")}

    def choices(self, state: DuelState) -> Sequence[str]:
        seat = len(state.chosen)
        return self.moves[seat].affordable(state.stamina[seat])

    def view(self, state: DuelState, seat: int) -> DuelView:
        his = 1 - seat
        me = Side(self.builds[seat], state.health[seat], state.stamina[seat], self.moves[seat])
        foe = Side(self.builds[his], state.health[his], state.stamina[his], self.moves[his])
        return DuelView(self.rules, seat, me, foe, state.rounds, state.recent)

    def chances(self, state: DuelState) -> Mapping[str, int]:
        first, second = state.chosen
        return {blow.name: weight for blow, weight in self.blows[first, second].items()}

    def after(self, state: DuelState, move: str) -> tuple[DuelState, Events]:
        match state.chosen:
            case (first, second):
                (blow,) = (one for one in self.blows[first, second] if one.name == move)
                return self._resolve(state, (first, second), blow)
            case (first,) if len(ways := self.blows[first, move]) == 1:
                return self._resolve(state, (first, move), *ways)
        chosen = (*state.chosen, move)
        return DuelState(state.health, state.stamina, state.rounds, chosen, state.recent), ()

    def _resolve(
        self, state: DuelState, actions: tuple[str, str], blow: Blow
    ) -> tuple[DuelState, Events]:
        stamina = (
            self.moves[0].stamina_after(state.stamina[0], actions[0]),
            self.moves[1].stamina_after(state.stamina[1], actions[1]),
        )
        (first, second), (hurt, dealt) = state.health, blow.taken
        health = (max(0, first - hurt), max(0, second - dealt))
        played = Round(
            state.rounds + 1,
            state.stamina,
            actions,
            blow.landed,
            blow.wound,
            health,
            stamina,
            blow.how,
        )
        recent = (*state.recent[1 - MEMORY :], played)
        return DuelState(health, stamina, played.number, (), recent), (played,)


class Fight(NamedTuple):
    """A whole fight between two computers."""

    moves: tuple[str, ...]
    rounds: int
    outcome: Outcome
    forfeit: Forfeit | None = None


def play_fight(duel: Duel, players: Sequence[Player], rng: Random, stand_off: float = inf) -> Fight:
    """Plays faster than a `Match` does. It is a draw after `stand_off` rounds without a wound."""
    state = wounded = duel.start()
    moves: list[str] = []
    while not (outcome := duel.outcome(state)):
        try:
            if (seat := duel.mover(state)) == CHANCE:
                moves.append(draw(duel.chances(state), rng))
            else:
                moves.append(players[seat](duel.view(state, seat), rng))
        except Forfeit as forfeit:
            outcome = Outcome("win" if seat else "loss", "forfeit")
            return Fight(tuple(moves), state.rounds, outcome, forfeit)
        state = duel.after(state, moves[-1])[0]
        if state.health != wounded.health:
            wounded = state
        elif state.rounds - wounded.rounds >= stand_off:
            return Fight(tuple(moves), state.rounds, Outcome("draw", "stand-off"))
    return Fight(tuple(moves), state.rounds, outcome)
