"""The saga's view: the knight, the scene that he is in, and his choices."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tiltyard.core.game import FINISH
from tiltyard.games.armoury.art import dressed
from tiltyard.games.cards.view import TableView
from tiltyard.games.duel.art import HIT, READY, figure
from tiltyard.games.duel.view import Fighter
from tiltyard.games.saga import art
from tiltyard.games.saga.text.offer import Chance, Offer, Thing
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Blocks, Lines
from tiltyard.session.screen import Choice, Colour, Field, Figure, Gauge, Screen, Stop
from tiltyard.session.sprites import Sprite, flashed, side_by_side
from tiltyard.session.view import Meter

_FULL_PURSE = 80
_GRAVE_MOVES = ("house", "decline")
_SIGNS: dict[str, tuple[str, Colour]] = {
    "monster": ("x", "green"),
    "guardian": ("!", "red"),
    "rival": ("†", "purple"),
    "event": ("?", "blue"),
    "camp": ("▲", "orange"),
    "armourer": ("$", "gold"),
    "tavern": ("♠", "gold"),
    "town": ("■", "gold"),
}


class Rival(NamedTuple):
    id: str
    name: str
    colours: str
    head: Sprite

    def sprite(self, pose: str) -> Sprite:
        return art.rival(self.colours, self.head, pose)


class Knight(NamedTuple):
    lives: Meter
    might: Meter
    gold: int
    load: Meter
    is_overloaded: bool
    kit: list[Thing]
    odds: list[Chance]  # The headline comes first, and then perhaps the chance for the crown.

    def gauges(self, is_about_gear: bool) -> list[Gauge]:
        """There is room for five, so two odds take the place of his might or of his load."""
        might = self.might.gauge(_("Might"), "orange")
        load = self.load.gauge(_("Load"), "red" if self.is_overloaded else "blue")
        gold = Gauge(_("Gold"), str(self.gold), self.gold / _FULL_PURSE)
        others = [load if is_about_gear else might] if self.odds[1:] else [might, load]
        return [self.lives.gauge(_("Lives"), "red"), gold, *others, *self.chances()]

    def chances(self) -> list[Gauge]:
        return [Gauge(one.label, one.figure, one.share, "purple") for one in self.odds]


class Place(NamedTuple):
    kind: str
    id: str  # It names the monster, rival, encounter or gambler there.
    name: str
    kind_name: str
    about: str
    monster: Thing | None
    rival: Rival | None
    prize: Thing | None  # A guardian guards this item.
    exits: Sequence[int]  # It leads to these places of the next day.
    key: str  # This choice goes there, if the place is next.
    is_in_reach: bool = True

    def stop(self) -> Stop:
        picture = (art.SPRITES[self.kind], *_SIGNS[self.kind])
        label = self.prize.name if self.prize else self.name
        return Stop(label, self.kind_name, *picture, self.exits, self.key, self.is_in_reach)


class Map(NamedTuple):
    days: list[list[Place]]  # The last has only the town.
    path: Sequence[int]  # The knight has gone by these lanes.
    tag: Literal["map"] = "map"


class Fight(NamedTuple):
    knight: Fighter  # His stamina is his might.
    monster: Fighter
    id: str
    picture: str
    bites: list[int]  # The monster's next bite comes first.
    dodge: float
    tag: Literal["fight"] = "fight"

    def figures(self) -> list[Figure]:
        knight, monster, beast = self.knight, self.monster, art.MONSTERS[self.picture]
        beast = flashed(beast) if monster.pose == HIT else beast
        left, right = art.face_to_face(figure(0, knight.pose), beast)
        gauges = [
            knight.health.gauge(_("Lives"), "red"),
            knight.stamina.gauge(_("Might"), "orange"),
        ]
        return [
            knight.figure(left, gauges),
            monster.figure(right, [monster.health.gauge(_("Lives"), "green")]),
        ]


class Tell(NamedTuple):
    move: Thing
    damage: int
    chance: float = 1


class Duel(NamedTuple):
    fighters: list[Fighter]
    rival: Rival
    round: int
    deeds: list[Tell]  # The tell comes first, and then the move that it may be a feint for.
    coming: list[Tell]  # These are the tells that the rival shows for later rounds.
    tag: Literal["duel"] = "duel"

    def figures(self) -> list[Figure]:
        knight, rival = self.fighters
        labels = (_("Health"), pgettext("saga", "Stamina"))
        return [
            one.figure(
                sprite, [one.health.gauge(labels[0], "green"), one.stamina.gauge(labels[1], "gold")]
            )
            for one, sprite in (
                (knight, figure(0, knight.pose)),
                (rival, self.rival.sprite(rival.pose)),
            )
        ]


class Tavern(NamedTuple):
    """A gambler's table, or the house's in the Super Game."""

    table: TableView
    colours: str  # The gambler wears these, and the house has none.
    seen: str  # This is the gambler's hand, for a knight who has the means to see it.
    notes: Lines
    tag: Literal["tavern"] = "tavern"

    def screen(self) -> Screen:
        screen = self.table.screen()
        rival, *cloth, _stacks = screen.scene
        if self.colours:
            rival = rival._replace(sprite=art.gambler(self.colours))
        return screen._replace(notes=self.notes, scene=[rival, *cloth])


class Counter(NamedTuple):
    """The armourer's wares, or the kit if the knight is selling."""

    basket: Sequence[str]
    search: Field | None
    story: Lines
    tag: Literal["counter"] = "counter"


class Champion(NamedTuple):
    """The knight is being made to beat this rival, or is offered wagers on a duel with him."""

    rival: Rival
    story: Lines
    tag: Literal["champion", "wager"]


class Encounter(NamedTuple):
    tag: Literal["event", "camp"]
    id: str
    story: Lines


class Loot(NamedTuple):
    item: Thing
    story: Lines
    tag: Literal["loot"] = "loot"


class Reward(NamedTuple):
    story: Lines
    is_first: bool  # His old master gives this one, before the road.
    tag: Literal["reward"] = "reward"


class House(NamedTuple):
    """The house offers the Super Game, or demands payment for it."""

    tag: Literal["plea", "debt"]
    story: Lines


class Account(NamedTuple):
    ending: str
    score: int
    opened: str  # This says which rung the run has opened, if it has.
    tag: Literal["account"] = "account"


Scene = (
    Map | Fight | Duel | Tavern | Counter | Champion | Encounter | Loot | Reward | House | Account
)


class RunView(NamedTuple):
    title: str
    heading: str
    chapter: str
    is_in_town: bool
    knight: Knight | None  # There is none until his stats are chosen.
    scene: Scene
    offers: list[Offer]
    fired: list[str]  # These items have just had a part in what happened.
    is_asked: bool
    lines: Blocks
    tag: Literal["run"] = "run"

    def screen(self) -> Screen:
        tag = self.scene.tag
        is_about_gear = tag in ("counter", "loot", "reward", "wager")
        gauges = self.knight.gauges(is_about_gear) if self.knight and tag != "account" else []
        if self.knight and tag in ("fight", "duel"):  # The figures have their own.
            gauges = self.knight.chances()[:1]
        return self._scenery()._replace(
            title=self.title,
            subtitle=self.heading,
            gauges=gauges,
            lines=self.lines,
            is_live=self.is_asked and any(one.is_pending for one in self.offers),
            # Between questions the list stays on show, so that the scene keeps its size.
            choices=[] if self.is_asked else choices(self.offers),
        )

    def _scenery(self) -> Screen:
        worn = [item.like for item in self.knight.kit] if self.knight else []
        match scene := self.scene:
            case Map(days, path):
                route = [[one.stop() for one in day] for day in days[len(path) :]]
                return Screen("saga/map", route=route)
            case Fight() | Duel():
                return Screen("saga/arena", scene=scene.figures())
            case Tavern():
                return scene.screen()
            case Counter(search=search):
                screen = _picture("saga/counter", dressed(worn), scene.story)
                return screen._replace(fields=[search] if search else [])
            case Champion(rival, story):
                return _picture("story", rival.sprite(READY), story)
            case Encounter(kind, story=story):
                pair = art.face_to_face(dressed(worn), art.SPRITES[kind])
                return _picture("story", side_by_side(pair, ""), story)
            case Loot(item, story):
                return _picture("story", dressed([*worn, item.like]), story)
            case Reward(story):
                return _picture("story", dressed(worn), story)
            case House(tag, story):
                picture = art.SPRITES["collector" if tag == "debt" else "envelope"]
                return _picture("story", picture, story)
            case Account(ending):
                return _picture("saga/account", art.ENDINGS.get(ending, art.SPRITES["knight"]), ())


def choices(offers: Sequence[Offer]) -> list[Choice]:
    return [
        Choice(
            "0" if one.move == FINISH else str(number),
            one.label,
            "list",
            one.move,
            forecast=one.terms,
            disabled_reason=one.disabled_reason and one.terms,
            is_risky=one.is_risky,
            is_grave=one.move in _GRAVE_MOVES or one.move.startswith("pay "),
        )
        for number, one in enumerate(offers, 1)
    ]


def _picture(layout: str, sprite: Sprite, story: Lines) -> Screen:
    return Screen(layout, scene=[Figure("picture", sprite, lines=story)])
