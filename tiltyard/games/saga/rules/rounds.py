"""The rounds of a duel, against a rival who shows a tell before each.

The rival is chance. It picks his tell from his habit, and then whether the tell is true. A round
without a wound brings turnips from the stands, which hurt both, so every duel ends.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tiltyard.core.game import CHANCE, Events
from tiltyard.games.saga.rules.content import Habit
from tiltyard.games.saga.rules.events import Exchanged, Feinted
from tiltyard.games.saga.rules.moves import Fighter, Move, Side, Way, ways

Weights = Mapping[str, int]


class Stance(NamedTuple):
    """A duel between two rounds, apart from the healths."""

    knight: Side
    rival: Side
    step: int = 0  # A rival who goes in turn has come to this place in his habit.
    planned: str = ""  # Such a rival has shown that he means to make this move next.


class DuelState(NamedTuple):
    health: tuple[int, int]
    stance: Stance
    rounds: int = 0
    tell: str = ""
    coming: str = ""  # This is the tell of the round after, if he goes in turn.
    chosen: tuple[str, ...] = ()  # The knight's move comes first, and then the rival's deed.

    @property
    def is_over(self) -> bool:
        return 0 in self.health

    @property
    def is_won(self) -> bool:
        """If both fall, the knight loses."""
        return self.health[0] > 0 == self.health[1]

    @property
    def mover(self) -> int:
        return 0 if self.tell and not self.chosen else CHANCE


class Terms(NamedTuple):
    """All that stays the same throughout a duel."""

    knight: Fighter
    rival: Fighter
    habits: tuple[Habit, Habit]  # The second is for when he is cornered.
    in_turn: bool  # He takes his habit's entries one after another, and not by his stamina.
    feints: tuple[tuple[str, str], ...]
    honesty: int
    lead: int  # The knight is so much quicker.
    turnips: tuple[int, int]
    cornered: int  # A fighter is cornered at this health or less.

    def start(self, health: tuple[int, int]) -> DuelState:
        sides = Side(self.knight.most_stamina), Side(self.rival.most_stamina)
        return DuelState(health, Stance(*sides, 0, self.habits[0][0][0] * self.in_turn))

    def corners(self, health: tuple[int, int]) -> tuple[bool, bool]:
        return health[0] <= self.cornered, health[1] <= self.cornered

    def draws(self, stance: Stance, is_cornered: bool) -> Weights:
        """What chance picks from before a round: this tell or, if he goes in turn, the next."""
        habit = self.habits[is_cornered]
        if self.in_turn:
            return Counter(habit[(stance.step + 1) % len(habit)])
        if stance.rival.forced:
            return {self.tell(stance.rival, ""): 1}
        able, wanted = self.rival.able(stance.rival), habit[: stance.rival.stamina + 1][-1]
        return Counter([one for one in wanted if one in able] or ["rest"])

    def tell(self, rival: Side, planned: str) -> str:
        """He rests in place of a move that he cannot pay for."""
        wanted = rival.forced or planned
        return wanted if wanted in self.rival.able(rival) else "rest"

    def shown(self, stance: Stance, drawn: str) -> tuple[str, str]:
        """The tell and the next one, once chance has picked."""
        return (self.tell(stance.rival, stance.planned), drawn) if self.in_turn else (drawn, "")

    def deeds(self, tell: str, rival: Side) -> Weights:
        """What may follow a tell. He feints only if he is free to, and has the stamina."""
        feint = dict(self.feints).get(tell, tell)
        if feint == tell or self.honesty == 100 or rival.forced:
            return {tell: 1}
        is_able = rival.stamina > 0 if self.in_turn else feint in self.rival.able(rival)
        return {tell: self.honesty, feint: 100 - self.honesty} if is_able else {tell: 1}

    def likely_deeds(self, state: DuelState) -> dict[str, float]:
        """What may follow the tell on show, each with its chance. The tell itself comes first."""
        return shares(self.deeds(state.tell, state.stance.rival))

    def paid(self, his: Mapping[str, Move], tell: str, deed: str) -> Move:
        """A rival who goes in turn pays for the move that he showed, even if he feints."""
        return his[deed]._replace(cost=his[tell].cost) if self.in_turn else his[deed]

    def next_step(self, step: int, is_cornered: bool) -> int:
        return (step + 1) % len(self.habits[is_cornered]) if self.in_turn else 0

    def moves(self, state: DuelState) -> tuple[dict[str, Move], dict[str, Move]]:
        """Each side's moves, with the figures that they have in this round."""
        corners, (knight, rival, *_rest) = self.corners(state.health), state.stance
        mine = self.knight.against(rival, corners[0], knight.is_primed)
        return mine, self.rival.against(knight, corners[1], rival.is_primed)

    def ways(self, state: DuelState, move: str, deed: str) -> list[Way]:
        mine, his = self.moves(state)
        answer = self.paid(his, state.tell, deed)
        return ways(mine[move], answer, self.lead, self.turnips, deed != state.tell)

    def ended(self, state: DuelState, way: Way) -> DuelState:
        """The duel after a round that went this way."""
        (mine, his), (hurt, dealt), stance = state.health, way.wounds, state.stance
        knight = self.knight.after(stance.knight, way.changes[0])
        rival = self.rival.after(stance.rival, way.changes[1])
        step = self.next_step(stance.step, self.corners(state.health)[1])
        return DuelState(
            (max(mine - hurt, 0), max(his - dealt, 0)),
            Stance(knight, rival, step, "" if rival.forced else state.coming),
            state.rounds + 1,
        )


def shares(weights: Weights) -> dict[str, float]:
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def chances(terms: Terms, state: DuelState) -> Weights:
    if not state.tell:
        draws = terms.draws(state.stance, terms.corners(state.health)[1])
        return {f"tell {one}": weight for one, weight in draws.items()}
    if len(state.chosen) == 1:
        deeds = terms.deeds(state.tell, state.stance.rival)
        return {f"deed {one}": weight for one, weight in deeds.items()}
    return {way.name: way.weight for way in terms.ways(state, *state.chosen)}


def choices(terms: Terms, state: DuelState) -> tuple[str, ...]:
    return terms.knight.able(state.stance.knight)


def after(terms: Terms, state: DuelState, move: str) -> tuple[DuelState, Events]:
    what = move.partition(" ")[2]
    if not state.tell:
        tell, coming = terms.shown(state.stance, what)
        return state._replace(tell=tell, coming=coming), ()
    if not state.chosen:
        return state._replace(chosen=(move,)), ()
    own, deed = (*state.chosen, what)[:2]
    found = terms.ways(state, own, deed)
    if len(found) > len(state.chosen) == 1:
        return state._replace(chosen=(own, deed)), ()
    way = next((one for one in found if one.name == move), found[0])
    then, (mine, his) = terms.ended(state, way), terms.moves(state)
    stamina = (then.stance.knight.stamina, then.stance.rival.stamina)
    kinds = (mine[own].kind, his[deed].kind)
    played = Exchanged(then.rounds, (own, deed), kinds, way.happened, then.health, stamina)
    return then, (*[Feinted(state.tell)] * (deed != state.tell), played)
