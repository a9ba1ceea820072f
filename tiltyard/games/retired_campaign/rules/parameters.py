"""The campaign's difficulty settings, and the constants that every run shares."""

from dataclasses import dataclass

from tiltyard.core.rules import Rules, setting

KILLS_BY_CHAPTER = (3, 6, 10)  # the total kills at which each chapter's road ends
FLIGHT_HEALING = 8
WARES_ON_SALE = 4
INN_PRICE, INN_HEALING = 6, 30
LESSON_PRICE, LESSON_RISE, LESSON_EDGE = 50, 15, 3  # Each lesson costs more than the last.
TAVERN_STAKE, TAVERN_ROUNDS, TAVERN_HEALING = 25, 3, 8
DAYS_ABED = 2  # after a lost tourney
CHAMPION_TRIES = 3
DAY_IN_LIVES = 12  # a day's worth in lives, for comparing the two fights at a fork
DESPERATE = 2  # A town offers the Super Game at this many spare days or fewer, or with no gold.
HOUSE_DECK = (14, 9, 7)  # in any order; the decks are few because each takes a moment to solve
SUPER_DAYS, SUPER_GOLD, CURSED_DAYS = 4, 40, 2


@dataclass(frozen=True)
class CampaignRules(Rules):
    days: int = setting(23, 13, 60, "дни")
    gold: int = setting(10, 0, 1000, "золото")
    lives: int = setting(30, 1, 200, "жизни")  # before endurance
    rival_health: int = setting(0, -5, 5, "прибавка_соперникам")


PRESETS = {
    "easy": CampaignRules(days=30, gold=25, lives=38, rival_health=-3),
    "normal": CampaignRules(),
    "hard": CampaignRules(days=21, gold=0, lives=27, rival_health=3),
    "classic": CampaignRules(),  # A record's rules are laid over this one.
}
