"""The state of a run, and the knight that its parts add up to. None of it is hidden."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tiltyard.core.game import Events
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules.content import Chapter, Content, Debt, Event, Kind
from tiltyard.games.saga.rules.effects import NOTHING, Effects, scaled, total
from tiltyard.games.saga.rules.events import Change

Kit = tuple[str, ...]
LANES = 3
MOST_LIVES, MOST_MIGHT = 99, 9

Phase = Literal[
    "champion",  # Chance draws the champion.
    "strength",
    "agility",
    "host",  # Chance draws the rival of this chapter's tourney.
    "place",  # Chance draws the map, a place at a time.
    "prize",  # Chance draws the item that a guardian keeps.
    "roads",  # Chance draws the roads between two days.
    "map",
    "fight",
    "bite",  # Chance decides whether the knight dodges.
    "event",
    "fortune",  # Chance decides a risky choice.
    "loot",
    "stock",  # Chance lays out the wares.
    "armourer",
    "tavern",
    "handicap",  # Chance draws a wager's handicap.
    "stake",  # Chance draws a wager's prize.
    "price",  # The herald prices a wager, or a rematch.
    "wager",
    "duel",
    "offer",  # Chance lays out the rewards.
    "reward",
    "plea",  # The run is lost, and the house offers the Super Game.
    "super",
    "over",
]


class Place(NamedTuple):
    kind: Kind
    name: str = ""
    prize: str = ""

    @property
    def is_fight(self) -> bool:
        return self.kind in ("monster", "guardian")


class FightState(NamedTuple):
    monster: str
    lives: int
    turn: int = 0  # The monster has tried so many bites.


class Wager(NamedTuple):
    handicap: str
    prize: str = ""
    cut: int = 0  # The knight gives up so much health as well.


class FinishedDuel(NamedTuple):
    rival: str
    won: bool
    rounds: int
    knight: "Run"  # This is the knight as he entered the duel.


class Sheet(NamedTuple):
    effects: Effects
    load: int
    overload: int  # The penalty for too much weight applies so many times.

    @property
    def most_lives(self) -> int:
        return min(max(self.effects.lives, 1), MOST_LIVES)

    @property
    def most_might(self) -> int:
        return min(max(self.effects.might, 0), MOST_MIGHT)


class Run(NamedTuple):
    content: Content
    rung: int
    phase: Phase
    gold: int
    champion: str = ""
    build: Build = Build(0, 0, 0)
    lives: int = 0
    might: int = 0
    kit: Kit = ()
    gains: Effects = NOTHING  # Events, camps and rivals have given these.
    debt: Debt | None = None
    chapter: int = 0
    # This rival waits in the chapter's town. The last town has the champion instead.
    host: str = ""
    places: tuple[Place, ...] = ()  # This chapter's places run day by day, and lane by lane.
    roads: tuple[str, ...] = ()
    path: tuple[int, ...] = ()  # The knight has taken these lanes in this chapter.
    in_town: bool = False
    fight: FightState | None = None
    rival: str = ""  # The duel under way is against this rival.
    pending: str = ""  # This is the loot on offer, or the choice that waits for its dice.
    stock: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()  # Each "kind name" that a map has had is kept, to avoid repeats.
    route: tuple[tuple[int, Place], ...] = ()  # Each place visited is kept with its chapter.
    slain: tuple[str, ...] = ()
    duels: tuple[FinishedDuel, ...] = ()
    super_game: Literal["", "won", "lost"] = ""
    ending: str = ""
    learnt: tuple[str, ...] = ()
    wagers: tuple[Wager, ...] = ()  # The herald offers these.
    handicap: Effects = NOTHING  # It lasts for the duel under way.
    stake: str = ""  # Winning the duel under way brings this item.
    rewards: tuple[str, ...] = ()  # These techniques and items are on offer.
    rewards_due: int = 0
    withdrawn: tuple[str, ...] = ()  # The armourer does not sell back what he has bought.

    @property
    def sheet(self) -> Sheet:
        gains = self.gains if self.handicap is NOTHING else total((self.gains, self.handicap))
        return _sheet(self.content, self.rung, self.build, self.kit, gains, self.debt)

    @property
    def effects(self) -> Effects:
        return self.sheet.effects

    @property
    def chapter_name(self) -> str:
        return list(self.content.chapters)[self.chapter]

    @property
    def this_chapter(self) -> Chapter:
        return self.content.chapters[self.chapter_name]

    @property
    def is_last_chapter(self) -> bool:
        return self.chapter == len(self.content.chapters) - 1

    @property
    def stage(self) -> int:
        """Numbers the days of the run from 0. Setting out on a chapter counts as a day."""
        earlier = list(self.content.chapters.values())[: self.chapter]
        return sum(one.days + 1 for one in earlier) + len(self.path)

    @property
    def days_left(self) -> int:
        chapters = list(self.content.chapters.values())[self.chapter :]
        return sum(one.days for one in chapters) - len(self.path)

    @property
    def is_final(self) -> bool:
        """Whether the next duel, or the one under way, is the champion's."""
        return self.in_town and self.is_last_chapter

    @property
    def town_rival(self) -> str:
        return self.host or self.champion

    @property
    def is_won(self) -> bool:
        return self.ending in ("crowned", "cursed")

    @property
    def place(self) -> Place:
        return self.route[-1][1]

    @property
    def event(self) -> Event:
        return event_at(self.content, self.place)

    @property
    def gambler_likes(self) -> str:
        """The favourite card of this tavern's gambler."""
        return self.content.gamblers[self.place.name].likes

    def unburdened(self) -> "Run":
        """The knight without the handicap of the duel under way."""
        return self._replace(handicap=NOTHING, stake="")

    def healed(self, lives: int) -> "Run":
        """The knight after gaining or losing lives. Such a loss never kills him."""
        lives = max(self.lives + self.healing(lives), 1)
        return self._replace(lives=min(lives, self.sheet.most_lives))

    def healing(self, lives: int) -> int:
        """What so much healing comes to, before the cap. A loss is taken whole."""
        return scaled(lives, self.effects.healing) if lives > 0 else lives

    def earnings(self, gold: int) -> int:
        return scaled(gold, self.effects.earnings) if gold > 0 else gold

    def changed(self, kit: Kit | None = None, gain: Effects = NOTHING) -> "Run":
        """The knight with another kit, or with more gains. A gain that raises a limit fills it."""
        gains = self.gains if gain is NOTHING else total((self.gains, gain))
        run = self._replace(kit=self.kit if kit is None else kit, gains=gains)
        sheet, lives, might = run.sheet, run.lives, run.might
        if gain is not NOTHING:
            lives += max(sheet.most_lives - self.sheet.most_lives, 0)
            might += max(sheet.most_might - self.sheet.most_might, 0)
        might = min(might, sheet.most_might)
        return run._replace(lives=min(lives, sheet.most_lives), might=might)


Moved = tuple[Run, Events]


def change(before: Run, after: Run) -> Change:
    return Change(after.lives - before.lives, after.gold - before.gold)


def event_at(content: Content, place: Place) -> Event:
    return (content.camps if place.kind == "camp" else content.events)[place.name]


@lru_cache(maxsize=4096)
def with_stats(content: Content, *parts: Effects) -> Effects:
    """Adds up these parts, what their stats bring, and what every fighter starts from."""
    own = total(parts)
    stats = (one.times(max(getattr(own, stat), 0)) for stat, one in content.stats.items())
    return total((content.knight, own, *stats))


@lru_cache(maxsize=4096)
def _sheet(
    content: Content, rung: int, build: Build, kit: Kit, gains: Effects, debt: Debt | None
) -> Sheet:
    items = [content.items[name] for name in kit]
    hardships = list(content.rungs.values())[:rung]
    parts = [Effects(*build), gains, content.debts[debt] if debt else NOTHING]
    parts += [one.effects for one in items] + [one.effects for one in hardships]
    effects, load = with_stats(content, total(parts)), sum(one.weight for one in items)
    overload = max(-((effects.capacity - load) // 2), 0)
    if overload:
        effects = total((effects, content.overload.times(overload)))
    return Sheet(effects, load, overload)


def score_parts(run: Run) -> dict[str, int]:
    points, is_won = run.content.score, run.is_won
    guardians = sum(run.content.monsters[name].guardian for name in run.slain)
    return {
        "monsters": points.monster * (len(run.slain) - guardians),
        "guardians": points.guardian * guardians,
        "duels": points.duel * sum(one.won for one in run.duels),
        "crown": points.crown * is_won,
        "rung": points.rung * run.rung * is_won,
        "gold": run.gold * is_won,
        "debt": -points.debt * bool(run.debt),
    }


def score(run: Run) -> int:
    return max(sum(score_parts(run).values()), 0)
