"""Wagers: before a duel, the knight may take a handicap for a rare item.

Chance draws each wager's handicap and prize. The herald, who has the second seat, then prices it by
the exact odds. His price is a move in the record, so a replay needs no solver.
"""

from collections.abc import Mapping

from tiltyard.games.saga.rules import duels, odds
from tiltyard.games.saga.rules.effects import Effects, total
from tiltyard.games.saga.rules.run import Run, Wager


def are_offered(run: Run) -> bool:
    """Whether the herald has one more wager to draw up."""
    is_short = len(run.wagers) < run.content.rules.wagers
    return is_short and not run.is_final and bool(_handicaps(run) and _prizes(run))


def chances(run: Run) -> Mapping[str, int]:
    if run.phase == "handicap":
        return {f"handicap {name}": 1 for name in _handicaps(run)}
    return {f"stake {name}": 1 for name in _prizes(run)}


def after(run: Run, verb: str, what: str) -> Run:
    """The moves before a duel, by which wagers are drawn up and then taken or left."""
    match verb:
        case "handicap":
            return run._replace(phase="stake", wagers=(*run.wagers, Wager(what)))
        case "stake":
            wager = run.wagers[-1]._replace(prize=what)
            return run._replace(phase="price", wagers=(*run.wagers[:-1], wager))
        case "price":
            run = run._replace(wagers=(*run.wagers[:-1], run.wagers[-1]._replace(cut=int(what))))
            return run._replace(phase="handicap" if are_offered(run) else "wager")
        case "wager":
            run = taken(run, run.wagers[int(what) - 1])
    return run._replace(phase="duel", wagers=())


def taken(run: Run, wager: Wager) -> Run:
    """The knight as he fights under the wager."""
    handicap = total((run.content.handicaps[wager.handicap].effects, Effects(health=-wager.cut)))
    return run._replace(handicap=handicap, stake=wager.prize, wagers=())


def prices(run: Run) -> range:
    """The health that the herald may take: from the knight, or for a rematch from the champion."""
    if run.is_final:
        return range(duels.rival_health(run, run.rival))
    return range(duels.knight_health(taken(run, run.wagers[-1]), run.lives))


def fair_price(run: Run) -> int:
    """A wager costs so many points of the chance, but at most half of it. A rematch has a floor."""
    rules, cuts = run.content.rules, prices(run)
    if run.is_final:
        solved, start = odds.against(run, run.rival), duels.start(run, run.rival)
        mine, his = start.health
        chances = ((cut, solved.chance(start._replace(health=(mine, his - cut)))) for cut in cuts)
        return next((cut for cut, one in chances if one >= rules.rematch / 100), cuts[-1])
    chance = odds.chance_against(run, run.rival)
    wanted = max(chance - rules.wager_cost / 100, chance / 2)
    by_health = odds.by_health(taken(run, run.wagers[-1]), run.rival)
    return min(cuts, key=lambda cut: abs(by_health[len(cuts) - cut] - wanted))


def _handicaps(run: Run) -> list[str]:
    offered = [one.handicap for one in run.wagers]
    return [name for name in run.content.handicaps if name not in offered]


def _prizes(run: Run) -> list[str]:
    taken = (*run.kit, *(one.prize for one in run.wagers))
    return [name for name, one in run.content.items.items() if one.rare and name not in taken]
