"""The moves between contests: the road and the town."""

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.retired_campaign.rules import parameters, road, shop
from tiltyard.games.retired_campaign.rules.content import RIVALS
from tiltyard.games.retired_campaign.rules.run import Run
from tiltyard.games.saga.rules.builds import with_agility


def after(run: Run, move: str) -> Run:
    """If the move leads to a tourney or to cards, the caller sets that contest up."""
    verb, _, what = move.partition(" ")
    match verb:
        case "strength":
            return run._replace(phase="agility", build=Build(int(what), 0, 0))
        case "agility":
            run = run._replace(phase="sight", build=with_agility(run.build, int(what)))
            return run._replace(lives=run.sheet.most_lives)
        case "sight":
            return run._replace(phase="road", sighted=tuple(what.split()))
        case "fight":
            return run._replace(phase="clash", foe=what)
        case "dodge" | "hit":
            return _clash(run, dodged=verb == "dodge")
        case "flee":
            return _spend(road.fled(run), 1, "sight")
        case "camp" | "tourney" | "tavern":
            return run._replace(phase=verb)
        case "apple":
            return _spend(road.camped(run, int(what)), 1, "road")
        case "stock":
            return run._replace(phase="town", stock=tuple(what.split()))
        case "buy":
            return shop.bought(run, what)
        case "inn":
            run = run._replace(gold=run.gold - shop.price(run, move))
            return _spend(run.healed(parameters.INN_HEALING), 1, "town")
        case "lesson":
            run = run._replace(gold=run.gold - shop.price(run, move), lessons=run.lessons + 1)
            return _spend(run, 1, "town")
        case "house":
            back_to = run.back_to if run.phase == "plea" else "town"
            return run._replace(phase="super", back_to=back_to)
    return run._replace(phase="over", ending="exiled")  # The knight declined the Super Game.


def leave_tavern(run: Run, gain: int) -> Run:
    run = run._replace(gambled=True, gold=run.gold + gain, winnings=run.winnings + gain)
    return _spend(run.healed(parameters.TAVERN_HEALING), 1, "town")


def leave_house(run: Run, curse: str) -> Run:
    run = run._replace(phase=run.back_to, curse=curse)
    if curse:
        lives = min(run.lives, run.sheet.most_lives)
        return run._replace(super_game="lost", days=run.days + parameters.CURSED_DAYS, lives=lives)
    days, gold = run.days + parameters.SUPER_DAYS, run.gold + parameters.SUPER_GOLD
    return run._replace(super_game="won", days=days, gold=gold)


def leave_tourney(run: Run, won: bool) -> Run:
    prize, days = (run.earnings(run.rival.prize), 1) if won else (0, parameters.DAYS_ABED)
    run = run._replace(tourneys=(*run.tourneys, won), gold=run.gold + prize)
    if run.rival is not RIVALS[-1]:
        return _spend(run._replace(chapter=run.chapter + 1, stock=(), gambled=False), days, "sight")
    if won or len(run.tourneys) == len(RIVALS) - 1 + parameters.CHAMPION_TRIES:
        ending = "unhorsed" if not won else "cursed" if run.curse else "crowned"
        return run._replace(phase="over", ending=ending, days=max(run.days - days, 0))
    return _spend(run, days, "town")


def _clash(run: Run, dodged: bool) -> Run:
    fight = road.forecast(run, run.foe)
    lives = run.lives - (fight.dodged_wound if dodged else fight.wound)
    if lives <= 0:
        return run._replace(phase="over", ending="slain", lives=0)
    slain = (*run.slain, run.foe)
    run = run._replace(lives=lives, gold=run.gold + fight.gold, slain=slain, sighted=())
    onward = "stock" if len(slain) == parameters.KILLS_BY_CHAPTER[run.chapter] else "sight"
    return _spend(run.healed(fight.healing), fight.days, onward)


def _spend(run: Run, days: int, onward: str) -> Run:
    """Spends the days, and goes on to the phase `onward` unless that makes the knight late."""
    run = run._replace(days=max(run.days - days, 0), phase=onward)
    if run.spare >= 0:
        return run
    if run.super_game:
        return run._replace(phase="over", ending="fallen")
    return run._replace(phase="plea", back_to=onward)
