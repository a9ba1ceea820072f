"""Three bots that play whole runs, each from a player's view alone."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from tiltyard.core.rules import UNIT
from tiltyard.games.campaign.rules import contests, journey, odds, road, shop
from tiltyard.games.campaign.rules.content import BEASTS, RIVALS
from tiltyard.games.campaign.rules.game import CampaignView
from tiltyard.games.campaign.rules.parameters import (
    CHAMPION_TRIES,
    DAYS_ABED,
    INN_HEALING,
    KILLS_BY_CHAPTER,
)
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.solver.player import perfectly
from tiltyard.games.campaign.solver.tourneys import shared_tourney
from tiltyard.games.cards.rules.opponents import reader
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.strategies import STRATEGIES

Bot = Callable[[CampaignView, Random], str]
_CAMP = 17.5  # the mean lives that a camp heals
_GOLD_IN_LIVES = 0.6
_SOUND_BUILDS = tuple(build for build in journey.BUILDS if build.endurance in (2, 3))


def at_random(view: CampaignView, rng: Random) -> str:
    return rng.choice(view.legal_moves)


def greedy(view: CampaignView, rng: Random) -> str:
    """Takes the best immediate gain: the richest sure kill, the dearest ware, the hardest blow."""
    run, moves = view.run, view.legal_moves
    if view.duel:
        return STRATEGIES["berserker"](view.duel, rng)
    if view.cards:
        return _at_cards(view, rng)
    fights = _fights(run, moves)
    if safe := [move for move, fight in fights.items() if not fight.is_fatal(run.lives)]:
        return max(safe, key=lambda move: fights[move].gold)
    if wares := [move for move in moves if move.startswith("buy")]:
        return max(wares, key=lambda move: shop.price(run, move[4:]))
    liked = ("camp", "flee", "inn", "lesson", "tourney", "house")
    return next((move for move in liked if move in moves), rng.choice(moves))


def careful(view: CampaignView, rng: Random) -> str:
    """Prices lives, gold and days against one another, and fights duels by the equilibrium."""
    run, moves = view.run, view.legal_moves
    if view.duel:
        return perfectly(view.duel, rng, in_the_lab=True)
    if view.cards:
        return _at_cards(view, rng)
    if run.phase in ("strength", "agility"):
        sound = [one for one in _SOUND_BUILDS if run.build.strength in (0, one.strength)]
        return f"{run.phase} {getattr(rng.choice(sound), run.phase)}"
    if run.phase == "road":
        return _on_the_road(run, moves)
    return "house" if run.phase == "plea" else _in_town(run, moves)


def _at_cards(view: CampaignView, rng: Random) -> str:
    assert view.cards
    table = view.cards.table
    if table.phase in ("swap", "throw"):
        return reader(view.cards, rng)
    is_worth_it = contests.faces_a_novice(view.run) and odds.with_deck(table.deck) > 0.55
    return view.legal_moves[-1 if table.phase == "bet" and is_worth_it else 0]


def _fights(run: Run, moves: tuple[str, ...]) -> dict[str, road.Forecast]:
    return {move: road.forecast(run, move[6:]) for move in moves if move.startswith("fight")}


def _worth(fight: road.Forecast) -> float:
    """A fight's worth in lives. A day is valued at what a camp heals."""
    return _GOLD_IN_LIVES * fight.gold + fight.healing - fight.mean_wound - _CAMP * (fight.days - 1)


def _on_the_road(run: Run, moves: tuple[str, ...]) -> str:
    fights = _fights(run, moves)
    if run.spare == 0 and fights:
        return max(fights, key=lambda m: (fights[m].survival(run.lives), _worth(fights[m])))
    safe = [move for move, fight in fights.items() if not fight.is_fatal(run.lives)]
    best = max(fights, key=lambda move: _worth(fights[move]), default="")
    if best in safe:
        return best
    if safe and run.healing(30) < _CAMP:
        return safe[0]
    others = road.forks(run)
    luck = sum(_fork_worth(run, pair) for pair in others) / len(others) - _fork_worth(
        run, run.sighted
    )
    lives, gold = road.flight(run)
    is_flight_better = luck + lives + _GOLD_IN_LIVES * gold > road.camp_healing(run, round(_CAMP))
    return "flee" if is_flight_better else moves[-1]


def _fork_worth(run: Run, pair: tuple[str, ...]) -> float:
    return max(_worth(road.forecast(run._replace(sighted=pair), name)) for name in pair)


def _in_town(run: Run, moves: tuple[str, ...]) -> str:
    judge = _prospects if run.has_road_ahead else _chance_to_win_final
    now = judge(run)
    weighed = ("buy",) if run.has_road_ahead else ("buy", "inn", "lesson")
    knights = {move: journey.after(run, move)[0] for move in moves if move.startswith(weighed)}
    gains = {move: (judge(one) - now) / (run.gold - one.gold) for move, one in knights.items()}
    if gains and max(gains.values()) > (0.002 if run.has_road_ahead else 0):
        return max(gains, key=gains.__getitem__)
    has_idle_days = run.spare > DAYS_ABED * (CHAMPION_TRIES - 1)
    if run.has_road_ahead:
        is_tired = run.healing(INN_HEALING) > 20
        return "inn" if "inn" in moves and is_tired and has_idle_days else "tourney"
    return "tavern" if "tavern" in moves and has_idle_days else "tourney"


def _chance_to_win_final(run: Run) -> float:
    """Estimates the chance to beat the champion if the knight uses all his tries, starting now."""
    defeat = (1 - _final_value(run.sheet.fighter, contests.tourney_health(run))) / 2
    return 1 - defeat ** journey.tries_left(run)


@lru_cache(maxsize=20_000)
def _final_value(knight: Build, health: tuple[int, int]) -> float:
    solved = shared_tourney(knight, RIVALS[-1].build)
    layout = solved.layout
    fresh = (layout.levels[0][-1], layout.levels[1][-1])
    return solved.values[
        solved.offset(layout.position((health[0] * UNIT, health[1] * UNIT), fresh))
    ]


def _prospects(run: Run) -> float:
    """Scores the knight: the final's value at full lives, less the cost of the road ahead."""
    final = run._replace(chapter=len(RIVALS) - 1, lives=run.sheet.most_lives)
    value = _final_value(final.sheet.fighter, contests.tourney_health(final))
    ahead = [road.forecast(run, name) for name, one in BEASTS.items() if one.chapter > run.chapter]
    price = sum(map(_worth, ahead)) / max(len(ahead), 1)
    return value + price * (KILLS_BY_CHAPTER[-1] - len(run.slain)) / 80


BOTS: dict[str, Bot] = {"random": at_random, "greedy": greedy, "careful": careful}
