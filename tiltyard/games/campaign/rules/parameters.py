"""What a difficulty sets, and what every run shares."""

from dataclasses import dataclass

from tiltyard.core.rules import Rules, setting

KILLS_BY_CHAPTER = (3, 6, 10)  # the total at which each road ends
FLIGHT_HEALING = 8  # Else a camp would always be the better use of a day.
WARES_ON_SALE = 4
INN_PRICE, INN_HEALING = 6, 30
LESSON_PRICE, LESSON_RISE, LESSON_EDGE = 50, 15, 3  # Each is dearer than the last.
TAVERN_STAKE, TAVERN_ROUNDS, TAVERN_HEALING = 25, 3, 8
DAYS_ABED = 2  # after a lost tourney
CHAMPION_TRIES = 3
DAY_IN_LIVES = 12  # when a bounty weighs one fight against another
DESPERATE = 2  # days to spare: with more, and a coin in his purse, the house will not play
HOUSE_DECK = (14, 9, 7)  # in any order: few decks, as each one takes a moment to solve
SUPER_DAYS, SUPER_GOLD, CURSED_DAYS = 4, 40, 2


@dataclass(frozen=True)
class CampaignRules(Rules):
    days: int = setting(23, 13, 60, "дни")
    gold: int = setting(10, 0, 1000, "золото")
    lives: int = setting(30, 1, 200, "жизни")  # before endurance
    rival_health: int = setting(0, -5, 5, "прибавка_соперникам")


DIFFICULTIES = {
    "easy": CampaignRules(days=30, gold=25, lives=38, rival_health=-3),
    "normal": CampaignRules(),
    "hard": CampaignRules(days=21, gold=0, lives=27, rival_health=3),
}
PRESETS = {**DIFFICULTIES, "classic": DIFFICULTIES["normal"]}
