"""The shape of a saga's content. A field's type and limits are what the file reader enforces.

The words are kept apart, so that a record depends only on the figures that it was played under.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, get_args

from tiltyard.games.saga.rules.effects import NOTHING, Effects

Action = Literal["strike", "half", "block", "rest"]
BASIC_MOVES: tuple[Action, ...] = get_args(Action)
Stat = Literal["strength", "agility", "endurance"]
Slot = Literal["sword", "shield", "helmet", "mail", "lance", "bow", "charm", "pocket"]
Kind = Literal["monster", "guardian", "rival", "event", "camp", "armourer", "tavern"]
Debt = Literal["soul", "servitude", "relatives", "organs"]

Amount = Annotated[int, range(1000)]
Change = Annotated[int, range(-999, 1000)]
Small = Annotated[int, range(41)]
Positive = Annotated[int, range(1, 100)]
PerCent = Annotated[int, range(101)]
Shift = Annotated[int, range(-99, 100)]
MoveName = Annotated[str, "a basic move or a technique"]
Habit = Annotated[tuple[Annotated[tuple[MoveName, ...], range(1, 11)], ...], range(12)]
"""Each entry has the moves to pick from: for a level of stamina from 0, or for a round in turn."""
Words = Mapping[str, Mapping[str, str]]
"""For a place such as "items.rapier.name", the text in each language."""
Winners = Sequence[Sequence[float]]
"""For each day, the range in which the middle half of winners' chances against the champion lay."""


class Figures(NamedTuple):
    gold: Amount
    lives_per_health: Positive
    cornered: Small  # At this health or less, fury acts and a rival changes his habit.
    defeat: Small  # A lost duel costs so many lives.
    rest: Amount  # So many lives come back between chapters.
    rest_to: PerCent  # The knight begins a chapter with at least this share of his most lives.
    revival: Positive  # A slain knight has so many lives after the Super Game.
    wares: Annotated[int, range(1, 8)]
    resale: PerCent
    stake: Positive
    ale: Amount  # A tavern gives so many lives.
    # A key that is added later needs a default, which is what older runs were played under.
    tavern_rounds: Annotated[int, range(1, 11)] = 3
    house_deck: Annotated[tuple[Annotated[int, range(3, 31)], ...], range(3, 4)] = (14, 9, 7)
    learnt: Annotated[int, range(1, 3)] = 2  # The knight remembers so many techniques.
    first_lessons: Annotated[int, range(5)] = 0  # He sets out with one of so many.
    rewards: Annotated[int, range(5)] = 0  # A won tourney offers one of so many.
    wagers: Annotated[int, range(4)] = 0
    wager_cost: PerCent = 30  # A wager costs so many points of the chance.
    rematch: PerCent = 0  # A won Super Game heals him, and gives at least this chance.
    asks: bool = False  # A found item is put on only if he says so.
    sifted: bool = False  # Armourers stock only what can still be of use.


class Points(NamedTuple):
    monster: Amount
    guardian: Amount
    duel: Amount
    crown: Amount
    rung: Amount
    debt: Amount


class Chapter(NamedTuple):
    days: Annotated[int, range(1, 7)]
    places: Mapping[Kind, Annotated[int, range(19)]]  # The map is drawn from these, as from a bag.
    purse: Amount  # A won duel pays so much gold.
    rivals: Effects = NOTHING


class Monster(NamedTuple):
    chapter: Annotated[int, range(1, 6)]
    lives: Positive
    bites: Annotated[tuple[Small, ...], range(1, 7)]  # The monster repeats these in turn.
    gold: Amount
    figure: str = "goblin"
    guardian: bool = False
    kin: Literal["", "beast", "undead"] = ""
    hide: Small = 0
    regrowth: Small = 0
    rage: Small = 0
    steals: Small = 0
    spikes: Small = 0
    feeds: Small = 0
    ambush: bool = False
    flies: bool = False
    fire: bool = False
    jinx: bool = False
    drains: bool = False
    drowns: bool = False


class Technique(NamedTuple):
    """A move that starts from a basic one. Its figures are added to that move's."""

    like: Action
    cost: Annotated[int, range(-9, 10)] = 0
    damage: Shift = 0
    pierce: Shift = 0
    answer: Shift = 0
    clash: Literal["", "wins", "loses", "trades"] = ""
    stops: Literal["", "strike", "half", "all"] = ""  # A block stops these whole, and no others.
    forces: Literal["", Action] = ""  # This is the foe's next move. A blow must land to force it.
    primes: bool = False
    effects: Effects = NOTHING  # These triggers act in the round in which it is made.


class Rival(NamedTuple):
    habit: Habit
    honesty: Annotated[int, range(50, 101)]
    feints: Mapping[str, MoveName]  # Each tell that may lie has the move that it hides.
    effects: Effects
    cornered: Habit = ()
    trick: Effects = NOTHING  # The knight gains these by beating him.
    in_turn: bool = False
    teaches: str = ""
    colours: str = "rs"  # These are the colours of his surcoat and his armour.
    head: Annotated[tuple[str, ...], range(6)] = ()


class Item(NamedTuple):
    slot: Slot
    price: Amount
    weight: Small
    effects: Effects
    technique: str = ""
    rare: bool = False  # Only a wager can win it.


class Result(NamedTuple):
    gold: Change = 0
    lives: Change = 0
    might: Change = 0
    gain: Effects = NOTHING
    item: str = ""
    fight: str = ""


class Option(NamedTuple):
    then: Result = Result()
    chance: PerCent = 100
    test: Literal["", Stat] = ""  # Each point of this stat adds ten to the chance.
    otherwise: Result = Result()


class Event(NamedTuple):
    choices: Annotated[Mapping[str, Option], range(1, 6)]


class Gambler(NamedTuple):
    likes: Literal["R", "P", "S"]


class Hardship(NamedTuple):
    effects: Effects = NOTHING
    rivals: Effects = NOTHING  # A rival gains these once for each chapter up to his own.


class Handicap(NamedTuple):
    effects: Effects


Few = range(1, 201)


@dataclass(frozen=True, eq=False)
class Content:
    """All the figures of a saga. It is hashed by identity, so it is a quick key for a cache."""

    rules: Figures
    score: Points
    knight: Effects  # Every fighter starts from these.
    stats: Annotated[Mapping[Stat, Effects], range(3, 4)]  # Each point of a stat gives these.
    overload: Effects  # Each two of weight over his capacity, or part of two, costs these.
    debts: Annotated[Mapping[Debt, Effects], range(4, 5)]
    rungs: Annotated[Mapping[str, Hardship], range(1, 21)]
    chapters: Annotated[Mapping[str, Chapter], range(1, 6)]
    champions: Annotated[Mapping[str, Rival], Few]
    rivals: Annotated[Mapping[str, Rival], Few]
    monsters: Annotated[Mapping[str, Monster], Few]
    items: Annotated[Mapping[str, Item], Few]
    events: Annotated[Mapping[str, Event], Few]
    camps: Annotated[Mapping[str, Event], Few]
    gamblers: Annotated[Mapping[str, Gambler], Few]
    techniques: Annotated[Mapping[str, Technique], range(201)] = field(default_factory=dict)
    handicaps: Annotated[Mapping[str, Handicap], range(201)] = field(default_factory=dict)
    scar: Effects = NOTHING  # A lost tourney leaves this, in place of the lives that it would cost.

    def rival(self, name: str) -> Rival:
        return self.champions.get(name) or self.rivals[name]

    def common_items(self) -> list[str]:
        return [name for name, one in self.items.items() if not one.rare]

    def __repr__(self) -> str:
        return "Content()"
