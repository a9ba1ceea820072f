"""The moves between contests: the road and the town."""

from tiltyard.core.game import Events
from tiltyard.games.campaign.rules import road, shop
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.events import Happened
from tiltyard.games.campaign.rules.parameters import (
    CHAMPION_TRIES,
    CURSED_DAYS,
    DAYS_ABED,
    INN_HEALING,
    INN_PRICE,
    KILLS_BY_CHAPTER,
    LESSON_PRICE,
    LESSON_RISE,
    SUPER_DAYS,
    SUPER_GOLD,
    TAVERN_HEALING,
)
from tiltyard.games.campaign.rules.run import Phase, Run
from tiltyard.games.duel.rules.parameters import Build, DuelRules

Moved = tuple[Run, Events]
BUILDS = DuelRules().builds()


def building_moves(phase: str, build: Build) -> list[str]:
    """A knight is made in two choices: his strength, and then an agility that fits it."""
    if phase == "strength":
        return [f"strength {one.strength}" for one in BUILDS]
    return [f"agility {one.agility}" for one in BUILDS if one.strength == build.strength]


def after(run: Run, move: str) -> Moved:
    verb, _, what = move.partition(" ")
    match verb:
        case "strength":
            return run._replace(phase="agility", build=Build(int(what), 0, 0)), ()
        case "agility":
            build = next(one for one in BUILDS if one[:2] == (run.build.strength, int(what)))
            run = run._replace(phase="sight", build=build)
            return _emit(run._replace(lives=run.sheet.most_lives), "chapter")
        case "sight":
            return _emit(run._replace(phase="road", sighted=tuple(what.split())), "sighted")
        case "fight":
            return run._replace(phase="clash", foe=what), ()
        case "dodge" | "hit":
            return _clash(run, dodged=verb == "dodge")
        case "flee":
            lives, gold = road.flight(run)
            run = run._replace(lives=run.lives + lives, gold=run.gold + gold, fled=run.fled + 1)
            return _spend(run, 1, "sight", "fled", lives=lives, gold=gold)
        case "camp":
            return run._replace(phase="camp"), ()
        case "apple":
            return _rest(run, road.camp_healing(run, int(what)), 0, "road", "camped")
        case "stock":
            return _emit(run._replace(phase="town", stock=tuple(what.split())), "town")
        case "buy":
            return _emit(shop.bought(run, what), "bought", name=what, gold=-shop.price(run, what))
        case "inn":
            return _rest(run, run.healing(INN_HEALING), -run.price(INN_PRICE), "town", "inn")
        case "lesson":
            fee = lesson_price(run)
            run = run._replace(lessons=run.lessons + 1, gold=run.gold - fee)
            return _spend(run, 1, "town", "lesson", gold=-fee)
    return run._replace(phase="over", ending="exiled"), ()  # The knight declined the Super Game.


def leave_tavern(run: Run, gain: int) -> Moved:
    run = run._replace(gambled=True, winnings=run.winnings + gain)
    return _rest(run, run.healing(TAVERN_HEALING), gain, "town", "gambled")


def leave_house(run: Run, curse: str) -> Moved:
    if curse:
        run = run._replace(super_game="lost", curse=curse, days=run.days + CURSED_DAYS)
        run = run._replace(phase=run.back_to, lives=min(run.lives, run.sheet.most_lives))
        return _emit(run, "cursed", name=curse)
    run = run._replace(super_game="won", days=run.days + SUPER_DAYS, gold=run.gold + SUPER_GOLD)
    return _emit(run._replace(phase=run.back_to), "reprieved", gold=SUPER_GOLD)


def leave_tourney(run: Run, won: bool) -> Moved:
    rival = RIVALS[run.chapter]
    prize = run.earnings(rival.prize) if won else 0
    run = run._replace(tourneys=(*run.tourneys, won), gold=run.gold + prize)
    kind, days = ("unhorsed him", 1) if won else ("unhorsed", DAYS_ABED)
    if rival is not RIVALS[-1]:
        onward = run._replace(chapter=run.chapter + 1, stock=(), gambled=False)
        onward, told = _spend(onward, days, "sight", kind, name=rival.name, gold=prize)
        return onward, (*told, *(() if onward.ending else (Happened("chapter", onward),)))
    if won or len(run.tourneys) == len(RIVALS) - 1 + CHAMPION_TRIES:
        ending = "unhorsed" if not won else "cursed" if run.curse else "crowned"
        run = run._replace(phase="over", ending=ending, days=max(run.days - days, 0))
        return _emit(run, kind, name=rival.name)
    return _spend(run, days, "town", kind, name=rival.name)


def lesson_price(run: Run) -> int:
    return run.price(LESSON_PRICE + LESSON_RISE * run.lessons)


def tries_left(run: Run) -> int:
    """The tries left against the champion, limited by CHAMPION_TRIES and by the days left."""
    allowed = CHAMPION_TRIES - len(run.tourneys[len(RIVALS) - 1 :])
    return min(allowed, 1 + run.spare // DAYS_ABED)


def _clash(run: Run, dodged: bool) -> Moved:
    name, fight = run.foe, road.forecast(run, run.foe)
    if fight.is_fatal(run.lives, dodged):
        return _emit(run._replace(phase="over", ending="slain", lives=0), "slain", name=name)
    wound = fight.dodged_wound if dodged else fight.wound
    escape = (run.lives - wound, name)
    run = run._replace(lives=escape[0], narrowest=min(escape, run.narrowest or escape))
    run = run._replace(slain=(*run.slain, name), gold=run.gold + fight.gold)
    healed = run.healing(fight.healing)
    run = run._replace(lives=run.lives + healed, foe="", sighted=())
    onward: Phase = "stock" if len(run.slain) == KILLS_BY_CHAPTER[run.chapter] else "sight"
    kind = "dodged" if dodged else "slew"
    return _spend(run, fight.days, onward, kind, name, -wound, fight.gold, healed)


def _rest(run: Run, lives: int, gold: int, onward: Phase, kind: str) -> Moved:
    run = run._replace(lives=run.lives + lives, gold=run.gold + gold)
    return _spend(run, 1, onward, kind, lives=lives, gold=gold)


def _spend(
    run: Run,
    days: int,
    onward: Phase,
    kind: str,
    name: str = "",
    lives: int = 0,
    gold: int = 0,
    healed: int = 0,
) -> Moved:
    run = run._replace(days=max(run.days - days, 0), phase=onward)
    if run.spare < 0 and run.super_game:
        run = run._replace(phase="over", ending="fallen")
    elif run.spare < 0:
        run = run._replace(phase="plea", back_to=onward)
    return run, (Happened(kind, run, name, lives, gold, healed),)


def _emit(run: Run, kind: str, name: str = "", gold: int = 0) -> Moved:
    return run, (Happened(kind, run, name, gold=gold),)
