"""A saga's duel: the duel's own moves, against a rival who shows a tell before each round.

The rival is chance. It picks his tell from his habit, and then whether the tell is true. A round
without a wound brings turnips from the stands, which hurt both, so every duel ends.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.game import CHANCE, Events
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import Duel, DuelState, Round
from tiltyard.games.duel.rules.moves import Move, MoveTable
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.saga.rules.content import Content, Habit, Rival
from tiltyard.games.saga.rules.effects import NOTHING, Effects, total
from tiltyard.games.saga.rules.events import Feinted
from tiltyard.games.saga.rules.run import Run, SagaDuel, with_stats

MOST_HEALTH, MOST_STAMINA = 60, 9
MOST_LEAD = 35  # No clash is ever safe: the better side wins at most 85 in 100.
Weights = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class TourneyRules(DuelRules):
    def check_build(self, build: Build) -> None:
        """Accepts any build, since kit and curses move a knight off the usual eight points."""


TOURNEY = TourneyRules(health=28, round_limit=50)  # the most health that anyone may have


class DuelTerms(NamedTuple):
    """The terms of a duel, but for the health. Pairs are by seat, and then by being cornered."""

    tables: tuple[tuple[MoveTable, MoveTable], tuple[MoveTable, MoveTable]]
    habits: tuple[tuple[Weights, ...], tuple[Weights, ...]]  # the rival's tells, by his stamina
    feints: tuple[tuple[str, str], ...]
    honesty: int
    turnips: tuple[int, int]
    cornered: int

    def moods(self, health: tuple[int, int]) -> tuple[bool, bool]:
        return health[0] <= self.cornered * UNIT, health[1] <= self.cornered * UNIT

    def duel(self, moods: tuple[bool, bool]) -> Duel:
        return _duel(self.tables[0][moods[0]], self.tables[1][moods[1]])

    def deeds(self, tell: str, stamina: int) -> Weights:
        """What may follow a tell. He does not feint into a move that he cannot afford."""
        feint = dict(self.feints).get(tell, tell)
        if (
            feint == tell
            or self.honesty == 100
            or feint not in self.tables[1][0].affordable(stamina)
        ):
            return ((tell, 1),)
        return (tell, self.honesty), (feint, 100 - self.honesty)


def rival_of(run: Run, name: str) -> tuple[Rival, Effects]:
    """The rival, and the effects that this chapter adds to his own."""
    if name in run.content.champions:
        return run.content.champions[name], NOTHING
    return run.content.rivals[name], run.this_chapter.rivals


def rival_effects(run: Run, name: str) -> Effects:
    return _rival_effects(run.content, name, rival_of(run, name)[1])


def terms_of(run: Run, name: str) -> DuelTerms:
    return _terms(run.content, name, run.effects, rival_effects(run, name))


def knight_health(run: Run, lives: int) -> int:
    return _within(run.effects.health + lives // run.content.rules.lives_per_health, MOST_HEALTH)


def rival_health(run: Run, name: str) -> int:
    mine = run.effects
    return _within(rival_effects(run, name).health + mine.rival_health - mine.charge, MOST_HEALTH)


def start(run: Run, name: str) -> SagaDuel:
    health = (knight_health(run, run.lives) * UNIT, rival_health(run, name) * UNIT)
    (mine, _), (his, _) = terms_of(run, name).tables
    return SagaDuel(DuelState(health, (mine.most_stamina, his.most_stamina)))


def mover(state: SagaDuel) -> int:
    return 0 if state.tell and not state.position.chosen else CHANCE


def chances(terms: DuelTerms, state: SagaDuel) -> Mapping[str, int]:
    position = state.position
    moods, stamina = terms.moods(position.health), position.stamina[1]
    if not state.tell:
        return {f"tell {one}": n for one, n in terms.habits[moods[1]][stamina // UNIT]}
    if len(position.chosen) == 1:
        return {f"deed {one}": n for one, n in terms.deeds(state.tell, stamina)}
    return terms.duel(moods).chances(position)


def choices(terms: DuelTerms, state: SagaDuel) -> tuple[str, ...]:
    return terms.tables[0][0].affordable(state.position.stamina[0])


def after(terms: DuelTerms, state: SagaDuel, move: str) -> tuple[SagaDuel, Events]:
    verb, _, what = move.partition(" ")
    if verb == "tell":
        return state._replace(tell=what), ()
    if mover(state) == 0:
        state = state._replace(choices=(*state.choices, (state._replace(choices=()), move)))
    game = terms.duel(terms.moods(state.position.health))
    position, happened = game.after(state.position, what if verb == "deed" else move)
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


@lru_cache(maxsize=256)
def _rival_effects(content: Content, name: str, extra: Effects) -> Effects:
    rival = content.champions.get(name) or content.rivals[name]
    return with_stats(content, total((rival.effects, extra)))


@lru_cache(maxsize=4096)
def _terms(content: Content, name: str, mine: Effects, his: Effects) -> DuelTerms:
    rival = content.champions.get(name) or content.rivals[name]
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


@lru_cache(maxsize=1024)
def _duel(mine: MoveTable, his: MoveTable) -> Duel:
    return Duel(TOURNEY, (Build(0, 0, 0), Build(0, 0, 0)), (mine, his))  # The tables say it all.
