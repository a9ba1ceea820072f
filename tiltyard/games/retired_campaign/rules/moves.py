"""The moves between contests: which are open, and what each does."""

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.retired_campaign.rules import content, road, shop
from tiltyard.games.retired_campaign.rules.run import Run
from tiltyard.games.saga.rules.builds import building_moves, with_agility


def open_moves(run: Run) -> list[str]:
    """Moves that could only do harm are left out."""
    match run.phase:
        case "strength" | "agility":
            return building_moves(run.phase, run.build)
        case "road":
            return _on_the_road(run)
        case "town":
            return _in_town(run)
    return ["house", "decline"]


def overruns(run: Run, move: str) -> bool:
    """Whether the move takes a day that the knight cannot spare."""
    verb, _, name = move.partition(" ")
    if verb == "fight":
        return road.forecast(run, name).days - 1 > run.spare
    return verb in ("flee", "camp", "inn", "lesson", "tavern") and run.spare == 0


def _on_the_road(run: Run) -> list[str]:
    moves = [f"fight {one}" for one in run.sighted if road.can_survive(run, one)]
    moves += ["flee"] if run.lives == run.sheet.most_lives else ["flee", "camp"]
    # Until the Super Game has been played, a knight may run late, and is then offered it.
    return [move for move in moves if not (run.super_game and overruns(run, move))] or ["flee"]


def _in_town(run: Run) -> list[str]:
    wanted = {f"buy {name}": shop.is_of_use(run, name) for name in run.stock}
    wanted |= {"inn": run.healed(content.INN_HEALING) != run, "lesson": True}
    moves = [move for move in wanted if wanted[move] and shop.price(run, move) <= run.gold]
    if run.gold and not run.gambled:
        moves.append("tavern")
    moves.append("tourney")
    if not run.super_game and (run.spare <= content.DESPERATE or not run.gold):
        moves.append("house")
    return [move for move in moves if not overruns(run, move)]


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
            return _spend(run.healed(content.INN_HEALING), 1, "town")
        case "lesson":
            run = run._replace(gold=run.gold - shop.price(run, move), lessons=run.lessons + 1)
            return _spend(run, 1, "town")
        case "house":
            back_to = run.back_to if run.phase == "plea" else "town"
            return run._replace(phase="super", back_to=back_to)
    return run._replace(phase="over", ending="exiled")  # The knight declined the Super Game.


def leave_tavern(run: Run, gain: int) -> Run:
    run = run._replace(gambled=True, gold=run.gold + gain, winnings=run.winnings + gain)
    return _spend(run.healed(content.TAVERN_HEALING), 1, "town")


def leave_house(run: Run, curse: str) -> Run:
    run = run._replace(phase=run.back_to, curse=curse)
    if curse:
        lives = min(run.lives, run.sheet.most_lives)
        return run._replace(super_game="lost", days=run.days + content.CURSED_DAYS, lives=lives)
    days, gold = run.days + content.SUPER_DAYS, run.gold + content.SUPER_GOLD
    return run._replace(super_game="won", days=days, gold=gold)


def leave_tourney(run: Run, won: bool) -> Run:
    prize, days = (run.earnings(run.rival.prize), 1) if won else (0, content.DAYS_ABED)
    run = run._replace(tourneys=(*run.tourneys, won), gold=run.gold + prize)
    if run.rival is not content.RIVALS[-1]:
        return _spend(run._replace(chapter=run.chapter + 1, stock=(), gambled=False), days, "sight")
    if won or len(run.tourneys) == len(content.RIVALS) - 1 + content.CHAMPION_TRIES:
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
    onward = "stock" if len(slain) == content.KILLS_BY_CHAPTER[run.chapter] else "sight"
    return _spend(run.healed(fight.healing), fight.days, onward)


def _spend(run: Run, days: int, onward: str) -> Run:
    """Spends the days, and goes on to the phase `onward` unless that makes the knight late."""
    run = run._replace(days=max(run.days - days, 0), phase=onward)
    if run.spare >= 0:
        return run
    if run.super_game:
        return run._replace(phase="over", ending="fallen")
    return run._replace(phase="plea", back_to=onward)
