"""The rounds of a duel. Choices are taken one after the other, and revealed together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.parameters import PRESETS, Build, DuelRules, who_can_land

MEMORY = 60
"""How many past rounds a view holds. The bound keeps late rounds as cheap as early ones."""


class Round(NamedTuple):
    """A finished round: the duel's only event. Pairs are by seat."""

    number: int
    stamina_before: tuple[int, int]
    actions: tuple[str, str]
    landed: int | None  # the seat whose blow landed
    wound: int
    health: tuple[int, int]
    stamina: tuple[int, int]
    tag: str = "round"


@dataclass(frozen=True, slots=True)
class DuelState:
    health: tuple[int, int]
    stamina: tuple[int, int]
    rounds: int = 0
    chosen: tuple[str, ...] = ()  # this round's actions so far: secret
    recent: tuple[Round, ...] = ()


class Side(NamedTuple):
    build: Build
    health: int
    stamina: int


class DuelView(NamedTuple):
    rules: DuelRules
    seat: int
    me: Side
    foe: Side
    rounds: int = 0
    recent: tuple[Round, ...] = ()

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.rules.affordable(self.me.stamina)


class Duel(Game[DuelState, DuelView]):
    seats = 2
    notation = r"strike|half|block|rest|coin [12]"
    presets = PRESETS
    skips_lone_moves = True
    rules: DuelRules

    def __init__(self, rules: DuelRules, builds: tuple[Build, Build]) -> None:
        for build in builds:
            rules.check_build(build)
        self.rules = rules
        self.builds = builds

    @classmethod
    def create(cls, rules: DuelRules, setup: Mapping[str, Any]) -> Self:
        first, second = from_setup(setup)
        return cls(rules, (first.build, second.build))

    def start(self) -> DuelState:
        first, second = self.builds
        health = self.rules.health * UNIT
        return DuelState((health, health), (first.endurance * UNIT, second.endurance * UNIT))

    def outcome(self, state: DuelState) -> Outcome | None:
        if 0 in state.health:
            return Outcome("win" if state.health[0] else "loss", "knockout")
        return Outcome("draw", "time") if state.rounds >= self.rules.round_limit else None

    def mover(self, state: DuelState) -> int:
        return (0, 1, CHANCE)[len(state.chosen)]

    def chances(self, state: DuelState) -> Mapping[str, int]:
        return {"coin 1": 1, "coin 2": 1}

    def audited(self, state: DuelState, move: str) -> Mapping[str, int]:
        return {"first's coins": int(move == "coin 1")}

    def choices(self, state: DuelState) -> Sequence[str]:
        return self.rules.affordable(state.stamina[len(state.chosen)])

    def view(self, state: DuelState, seat: int) -> DuelView:
        me, foe = (
            Side(self.builds[s], state.health[s], state.stamina[s]) for s in (seat, 1 - seat)
        )
        return DuelView(self.rules, seat, me, foe, state.rounds, state.recent)

    def after(self, state: DuelState, move: str) -> tuple[DuelState, Events]:
        match state.chosen:
            case (first, second):
                return self._resolve(state, (first, second), landed=int(move[-1]) - 1)
            case (first,):
                seats = who_can_land(self.builds, (first, move))
                if len(seats) < 2:
                    return self._resolve(state, (first, move), seats[0] if seats else None)
        chosen = (*state.chosen, move)
        return DuelState(state.health, state.stamina, state.rounds, chosen, state.recent), ()

    def _resolve(
        self, state: DuelState, actions: tuple[str, str], landed: int | None
    ) -> tuple[DuelState, Events]:
        rules, builds = self.rules, self.builds
        stamina = (
            rules.stamina_after(builds[0], state.stamina[0], actions[0]),
            rules.stamina_after(builds[1], state.stamina[1], actions[1]),
        )
        wound = 0 if landed is None else rules.wound(builds[landed], actions[landed])
        first, second = state.health
        health = (first, max(0, second - wound)) if landed == 0 else (max(0, first - wound), second)
        played = Round(state.rounds + 1, state.stamina, actions, landed, wound, health, stamina)
        recent = (*state.recent[1 - MEMORY :], played)
        return DuelState(health, stamina, played.number, (), recent), (played,)
