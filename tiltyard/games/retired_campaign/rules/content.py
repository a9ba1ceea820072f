"""The figures of a run: its settings, monsters, wares, rivals and curses."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from tiltyard.core.rules import Rules, setting
from tiltyard.games.armoury.rules.items import Bow, Helmet, Item, Lance, Mail, Shield, Sword
from tiltyard.games.duel.rules.parameters import Build

KILLS_BY_CHAPTER = (3, 6, 10)  # Each chapter's road ends at this total of kills.
FLIGHT_HEALING = 8
APPLE_LIVES = (5, 30)  # A camp heals at least the first, and at most the second.
WARES_ON_SALE = 4
INN_PRICE, INN_HEALING = 6, 30
LESSON_PRICE, LESSON_RISE, LESSON_EDGE = 50, 15, 3  # Each lesson costs more than the last.
TAVERN_STAKE, TAVERN_ROUNDS, TAVERN_HEALING = 25, 3, 8
DAYS_ABED = 2  # A lost tourney costs so many days.
CHAMPION_TRIES = 3
DAY_IN_LIVES = 12  # A day counts as so many lives when a fork's two fights are compared.
DESPERATE = 2  # A town offers the Super Game at this many spare days or fewer, or with no gold.
HOUSE_DECK = (14, 9, 7)  # The counts come in any order. Each deck takes a moment to solve.
SUPER_DAYS, SUPER_GOLD, CURSED_DAYS = 4, 40, 2


@dataclass(frozen=True)
class CampaignRules(Rules):
    days: int = setting(23, 13, 60, "дни")
    gold: int = setting(10, 0, 1000, "золото")
    lives: int = setting(30, 1, 200, "жизни")  # Endurance adds to these.
    rival_health: int = setting(0, -5, 5, "прибавка_соперникам")


PRESETS = {
    "easy": CampaignRules(days=30, gold=25, lives=38, rival_health=-3),
    "normal": CampaignRules(),
    "hard": CampaignRules(days=21, gold=0, lives=27, rival_health=3),
    "classic": CampaignRules(),  # A record's rules are laid over this one.
}


class Beast(NamedTuple):
    lives: int
    attack: int
    gold: int
    chapter: int
    kin: str = ""  # `Ware.bane` names this family.
    hide: int = 0  # Each of the knight's blows loses so much.
    regrowth: int = 0  # It regains so many lives after each blow that it survives.
    rage: int = 0  # Its attack grows by so much after each blow that it survives.
    ambush: int = 0  # A knight of less agility than this takes one more bite.
    flies: bool = False  # Blows do half, unless the knight has a bow.
    fire: bool = False  # Mail is no help.
    jinx: bool = False  # The knight cannot dodge.
    drowns: bool = False  # Half the knight's load is added to the wound.
    sleeps: bool = False  # The first blow costs no bite.
    pounces: bool = False  # It bites twice as hard, unless the knight has a helmet.
    spills: int = 0  # So much gold is lost with each blow that it survives.
    steals: int = 0  # It takes so much gold from a knight who flees.
    chases: bool = False  # It bites a knight who flees.
    haunts: bool = False  # A camp near it heals half as much.
    feeds: int = 0  # The knight gains so many lives by slaying it.
    days: int = 0  # Slaying it gains or loses so many days.


BEASTS = {
    "imp": Beast(9, 7, 4, 0, feeds=6),
    "goblin": Beast(17, 6, 14, 0, steals=6),
    "rat": Beast(20, 4, 12, 0, "beast", rage=3),
    "goose": Beast(12, 9, 10, 0, "beast", chases=True),
    "wight": Beast(14, 5, 9, 0, haunts=True),
    "ogre": Beast(26, 8, 16, 0, sleeps=True),
    "ghoul": Beast(22, 8, 18, 1, "undead", regrowth=4),
    "basilisk": Beast(16, 8, 26, 1, "beast", days=-1),
    "troll": Beast(18, 9, 20, 1, hide=4),
    "whistler": Beast(11, 9, 14, 1, ambush=3),
    "harpy": Beast(13, 8, 17, 1, flies=True),
    "snivel": Beast(20, 6, 20, 1, "undead", spills=6),
    "hut": Beast(32, 10, 6, 2, days=1),
    "wyrm": Beast(28, 12, 24, 2, "beast", fire=True),
    "woe": Beast(24, 11, 16, 2, jinx=True),
    "king": Beast(36, 9, 26, 2, "undead", hide=2, regrowth=2),
    "deep": Beast(23, 9, 15, 2, drowns=True),
    "cat": Beast(19, 7, 12, 2, "beast", pounces=True),
}


class Ware(NamedTuple):
    """An armoury item for sale. It acts as it does in the armoury, and may have a bonus."""

    item: Item
    bane: str = ""  # Blows against this kin are doubled.
    thirst: int = 0  # Each kill gives so many lives.
    forage: int = 0  # Each camp heals so many more lives.
    agility: int = 0
    fireproof: bool = False
    fame: int = 0  # All gold that is earned grows by so many per cent.


def _item(kind: type[Item], weight: int, cost: int, power: int) -> Item:
    return kind(Decimal(weight), Decimal(cost), Decimal(power))


WARES = {
    "sword": Ware(_item(Sword, 2, 22, 4)),
    "greatsword": Ware(_item(Sword, 6, 36, 8)),
    "silver": Ware(_item(Sword, 1, 16, 2), bane="undead"),
    "thirsty": Ware(_item(Sword, 2, 22, 2), thirst=3),
    "lance": Ware(_item(Lance, 4, 28, 2)),
    "spear": Ware(_item(Lance, 2, 20, 1), bane="beast"),
    "longbow": Ware(_item(Bow, 2, 22, 3)),
    "sling": Ware(_item(Bow, 1, 12, 1), forage=6),
    "helm": Ware(_item(Helmet, 4, 26, 4)),
    "winged": Ware(_item(Helmet, 1, 32, 1), agility=1),
    "mail": Ware(_item(Mail, 5, 30, 2)),
    "cloak": Ware(_item(Mail, 1, 20, 1), fireproof=True),
    "kite": Ware(_item(Shield, 3, 16, 43)),
    "gilded": Ware(_item(Shield, 2, 14, 12), fame=30),
}


class Rival(NamedTuple):
    build: Build
    style: str
    health: int
    prize: int
    tavern: str  # This opponent plays cards in the rival's town.


RIVALS = (
    Rival(Build(3, 3, 2), "berserker", 12, 20, "novice"),
    Rival(Build(4, 2, 3), "turtle", 12, 30, "reader"),
    Rival(Build(3, 3, 3), "perfect", 25, 0, "novice"),
)


class Curse(NamedTuple):
    """Every curse hurts in a tourney too, so none is free in the last town. Stats stay >= 1."""

    healing: int = 100  # Healing, earnings and prices are in per cent.
    earnings: int = 100
    prices: int = 100
    lives: int = 0  # The knight's maximum falls by so much.
    load: int = 0
    strength: int = 0  # Strength, endurance and health fall by so much in a tourney.
    endurance: int = 0
    health: int = 0


CURSES = {
    "": Curse(),
    "soul": Curse(healing=50, strength=1),
    "servitude": Curse(earnings=50, load=4),
    "relatives": Curse(prices=150, health=3),
    "organs": Curse(lives=12, endurance=1),
}
