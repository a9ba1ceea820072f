"""Three knights that play whole runs, each from a player's view alone."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from tiltyard.core.rules import UNIT
from tiltyard.games.campaign import contests, journey, road
from tiltyard.games.campaign.content import BEASTS, RIVALS
from tiltyard.games.campaign.game import CampaignView
from tiltyard.games.campaign.rules import DAYS_ABED, INN_HEALING, KILLS_BY_CHAPTER
from tiltyard.games.campaign.run import Run
from tiltyard.games.cards.opponents import reader
from tiltyard.games.duel.rules import Build
from tiltyard.games.duel.strategies import STRATEGIES
from tiltyard.lab.campaign.player import perfectly, solved_tourney

Bot = Callable[[CampaignView, Random], str]
_CAMP = 17.5  # an apple's mean
SOUND_BUILDS = tuple(build for build in journey.BUILDS if build.endurance in (2, 3))
"""Those that `careful` chooses among: endurance 2 or 3."""


def at_random(view: CampaignView, rng: Random) -> str:
    return rng.choice(view.legal_moves)


def greedy(view: CampaignView, rng: Random) -> str:
    """Takes the best immediate gain: the richest sure kill, the dearest ware, the hardest blow."""
    run, moves = view.run, view.legal_moves
    if view.duel:
        return STRATEGIES["berserker"](view.duel, rng)
    if view.cards:
        return _at_cards(view, rng)
    if run.phase == "road":
        fights = {name: road.forecast(run, name) for name in run.sighted}
        if safe := [name for name, fight in fights.items() if not fight.is_fatal(run.lives)]:
            return f"fight {max(safe, key=lambda name: fights[name].gold)}"
        return "camp" if "camp" in moves else "flee"
    if wares := [move for move in moves if move.startswith("buy")]:
        return max(wares, key=lambda move: journey.ware_price(run, move[4:]))
    return next((move for move in ("inn", "tourney", "house") if move in moves), rng.choice(moves))


def careful(view: CampaignView, rng: Random) -> str:
    """Prices lives, gold and days against one another, and fights duels by the equilibrium."""
    run, moves = view.run, view.legal_moves
    if view.duel:
        return perfectly(view.duel, rng)
    if view.cards:
        return _at_cards(view, rng)
    if run.phase in ("strength", "agility"):
        sound = [one for one in SOUND_BUILDS if run.build.strength in (0, one.strength)]
        return f"{run.phase} {getattr(rng.choice(sound), run.phase)}"
    if run.phase == "road":
        return _on_the_road(run, moves)
    return "house" if run.phase == "plea" else _in_town(run, moves)


def _at_cards(view: CampaignView, rng: Random) -> str:
    assert view.cards
    return (
        reader(view.cards, rng)
        if view.cards.table.phase in ("swap", "throw")
        else view.legal_moves[0]
    )


def _spare_days(run: Run) -> int:
    return run.days - (KILLS_BY_CHAPTER[-1] - len(run.slain)) - (len(RIVALS) - run.chapter)


def _on_the_road(run: Run, moves: tuple[str, ...]) -> str:
    def worth(name: str) -> float:
        """In lives: a day buys a camp."""
        fight = road.forecast(run, name)
        return 0.6 * fight.gold + fight.healing - fight.mean_wound - _CAMP * (fight.days - 1)

    best = max(run.sighted, key=worth)
    safe = [name for name in run.sighted if not road.forecast(run, name).is_fatal(run.lives)]
    if _spare_days(run) <= 0:
        odds = {name: road.forecast(run, name).survival(run.lives) for name in run.sighted}
        return f"fight {max(odds, key=lambda name: (odds[name], worth(name)))}"
    if worth(best) < -1.5 * _CAMP:
        return "flee"
    if best in safe:
        return f"fight {best}"
    if safe and run.healing(30) < _CAMP:
        return f"fight {safe[0]}"
    return "camp" if "camp" in moves else "flee"


def _in_town(run: Run, moves: tuple[str, ...]) -> str:
    now = _prospects(run)
    gains = {
        move: (_prospects(journey.bought(run, move[4:])) - now) / journey.ware_price(run, move[4:])
        for move in moves
        if move.startswith("buy")
    }
    is_last = run.chapter == len(RIVALS) - 1
    if gains and max(gains.values()) > (0 if is_last else 0.002):
        return max(gains, key=gains.__getitem__)
    wanted_days = DAYS_ABED * (journey.tries_left(run) - 1) if not is_last else 0
    if (
        "inn" in moves
        and run.healing(INN_HEALING) > (5 if is_last else 20)
        and _spare_days(run) > wanted_days
    ):
        return "inn"
    return "tourney"


@lru_cache(maxsize=20_000)
def _final_value(knight: Build, health: tuple[int, int]) -> float:
    solution = solved_tourney(knight, RIVALS[-1].build)
    arena = solution.arena
    fresh = (arena.levels[0][-1], arena.levels[1][-1])
    return float(solution.values[arena.position((health[0] * UNIT, health[1] * UNIT), fresh)])


def _prospects(run: Run) -> float:
    """The final's value for this knight when rested, less the wounds of the road ahead."""
    final = run._replace(chapter=len(RIVALS) - 1, lives=run.sheet.most_lives)
    value = _final_value(final.sheet.fighter, contests.tourney_health(final))
    ahead = [name for name, beast in BEASTS.items() if max(beast.chapters) > run.chapter]
    fights = [road.forecast(run, name) for name in ahead]
    price = sum(0.6 * one.gold + one.healing - one.mean_wound for one in fights) / max(
        len(fights), 1
    )
    return value + price * (KILLS_BY_CHAPTER[-1] - len(run.slain)) / 80


BOTS: dict[str, Bot] = {"random": at_random, "greedy": greedy, "careful": careful}
