"""A saga's duel: the duel's own moves, against a rival who shows a tell before each round.

The rival is chance. It picks his tell from his habit, and then whether the tell is true. A round
without a wound brings turnips from the stands, which hurt both, so every duel ends.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.game import CHANCE, Events
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import DuelState, Round, Rounds
from tiltyard.games.duel.rules.moves import Move, MoveTable
from tiltyard.games.saga.rules.content import Content, Habit
from tiltyard.games.saga.rules.effects import NOTHING, Effects
from tiltyard.games.saga.rules.events import Feinted
from tiltyard.games.saga.rules.run import Run, SagaDuel, with_stats

MOST_HEALTH, MOST_STAMINA = 60, 9
MOST_LEAD = 35  # No clash is ever safe: the better side wins at most 85 in 100.
Weights = tuple[tuple[str, int], ...]


class DuelTerms(NamedTuple):
    """All that stays the same throughout a duel. A pair is by seat, or calm and then cornered."""

    tables: tuple[tuple[MoveTable, MoveTable], tuple[MoveTable, MoveTable]]
    habits: tuple[tuple[Weights, ...], tuple[Weights, ...]]  # the rival's tells, by his stamina
    feints: tuple[tuple[str, str], ...]
    honesty: int
    turnips: tuple[int, int]
    cornered: int

    def is_cornered(self, health: int) -> bool:
        return health <= self.cornered * UNIT

    def rounds_at(self, health: tuple[int, int]) -> Rounds:
        mine, his = map(self.is_cornered, health)
        return Rounds((self.tables[0][mine], self.tables[1][his]))

    def deeds(self, tell: str, stamina: int) -> Weights:
        """What may follow a tell. He does not feint into a move that he cannot afford."""
        feint = dict(self.feints).get(tell, tell)
        can_feint = feint != tell and feint in self.tables[1][0].affordable(stamina)
        if not can_feint or self.honesty == 100:
            return ((tell, 1),)
        return (tell, self.honesty), (feint, 100 - self.honesty)


def terms_of(run: Run, name: str) -> DuelTerms:
    return _terms(run.content, name, run.effects, _rival_effects(run, name))


def knight_health(run: Run, lives: int) -> int:
    return _within(run.effects.health + lives // run.content.rules.lives_per_health, MOST_HEALTH)


def rival_health(run: Run, name: str) -> int:
    mine = run.effects
    return _within(_rival_effects(run, name).health + mine.rival_health - mine.charge, MOST_HEALTH)


def start(run: Run, name: str) -> SagaDuel:
    health = (knight_health(run, run.lives) * UNIT, rival_health(run, name) * UNIT)
    (mine, _), (his, _) = terms_of(run, name).tables
    return SagaDuel(DuelState(health, (mine.most_stamina, his.most_stamina)))


def mover(state: SagaDuel) -> int:
    return 0 if state.tell and not state.position.chosen else CHANCE


def chances(terms: DuelTerms, state: SagaDuel) -> Mapping[str, int]:
    position = state.position
    stamina, habit = position.stamina[1], terms.habits[terms.is_cornered(position.health[1])]
    if not state.tell:
        return {f"tell {one}": n for one, n in habit[stamina // UNIT]}
    if len(position.chosen) == 1:
        return {f"deed {one}": n for one, n in terms.deeds(state.tell, stamina)}
    return terms.rounds_at(position.health).chances(position)


def choices(terms: DuelTerms, state: SagaDuel) -> tuple[str, ...]:
    return terms.tables[0][0].affordable(state.position.stamina[0])


def after(terms: DuelTerms, state: SagaDuel, move: str) -> tuple[SagaDuel, Events]:
    verb, _, what = move.partition(" ")
    if verb == "tell":
        return state._replace(tell=what), ()
    if mover(state) == 0:
        state = state._replace(choices=(*state.choices, (state._replace(choices=()), move)))
    rounds = terms.rounds_at(state.position.health)
    position, happened = rounds.after(state.position, what if verb == "deed" else move)
    if not happened:
        return state._replace(position=position), ()
    (played,) = happened
    assert isinstance(played, Round)
    if not played.wound:
        (mine, his), (hurt, dealt) = position.health, terms.turnips
        health = (max(mine - hurt * UNIT, 0), max(his - dealt * UNIT, 0))
        played = played._replace(health=health, how="turnips")
        position = replace(position, health=health, recent=(*position.recent[:-1], played))
    feint = (Feinted(state.tell),) if played.actions[1] != state.tell else ()
    return SagaDuel(position, "", state.choices), (*feint, played)


def _within(amount: int, most: int, least: int = 1) -> int:
    return min(max(amount, least), most)


def _rival_effects(run: Run, name: str) -> Effects:
    """The chapter adds effects of its own to any rival but a champion."""
    extra = NOTHING if name in run.content.champions else run.this_chapter.rivals
    return with_stats(run.content, run.content.rival(name).effects, extra)


@lru_cache(maxsize=4096)
def _terms(content: Content, name: str, mine: Effects, his: Effects) -> DuelTerms:
    rival = content.rival(name)
    lead = _within(mine.speed - his.speed, MOST_LEAD, -MOST_LEAD)
    knight, foe = _tables(mine, his.wall, lead, lead), _tables(his, mine.wall, -lead, 0)
    return DuelTerms(
        (knight, foe),
        (_tells(rival.habit, foe[0]), _tells(rival.cornered or rival.habit, foe[0])),
        tuple(rival.feints.items()),
        _within(rival.honesty + mine.insight, 100, 50),
        (_within(mine.turnips + his.heckle, 9, 0), _within(his.turnips + mine.heckle, 9)),
        content.rules.cornered,
    )


@lru_cache(maxsize=256)
def _tells(habit: Habit, table: MoveTable) -> tuple[Weights, ...]:
    """For each level of stamina, the habit's moves that he can afford. With none, he rests."""
    found = []
    for stamina in range(table.most_stamina // UNIT + 1):
        able = table.affordable(stamina * UNIT)
        wanted: list[str] = [one for one in habit[min(stamina, len(habit) - 1)] if one in able]
        found.append(tuple(Counter(wanted or ["rest"]).items()))
    return tuple(found)


@lru_cache(maxsize=256)
def _tables(own: Effects, foes_wall: int, lead: int, speed: int) -> tuple[MoveTable, MoveTable]:
    """A fighter's moves, and then the same when he is cornered."""
    stamina = _within(own.stamina, MOST_STAMINA, 2)

    def blow(cost: int, damage: int, pierce: int, quicker: int) -> Move:
        damage = _within(damage, MOST_HEALTH)
        through = _within(pierce - foes_wall, damage, 0)
        quicker = _within(lead + quicker, MOST_LEAD, -MOST_LEAD) - lead
        return Move(cost * UNIT, damage * UNIT, pierce=through * UNIT, speed=quicker)

    def table(fury: int) -> MoveTable:
        riposte, kick = (_within(one, MOST_HEALTH, 0) * UNIT for one in (own.riposte, own.kick))
        moves = (
            blow(_within(own.strike_cost, stamina), own.strike + fury, own.pierce, 0),
            blow(1, own.strike // 2 + own.half + fury, own.half_pierce, own.half_speed),
            Move(max(own.block_cost, 0) * UNIT, is_guard=True, riposte=riposte),
            Move(-max(own.recovery, 1) * UNIT, kick),
        )
        return MoveTable(moves, stamina * UNIT, speed)

    calm = table(0)
    return calm, table(own.fury) if own.fury else calm
