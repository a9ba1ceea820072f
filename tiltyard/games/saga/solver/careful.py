"""The bot `careful`: exact in duels, fights and cards, and farsighted on the map."""

from random import Random
from typing import cast

from tiltyard.games.cards.rules.opponents import reader
from tiltyard.games.saga.rules import fights, journey, kit, odds, outlook, tavern, wagers
from tiltyard.games.saga.rules.builds import BUILDS
from tiltyard.games.saga.rules.content import Debt
from tiltyard.games.saga.rules.effects import acts_in_a_duel
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.solver.appraisal import (
    GOLD,
    LESSON,
    REWARD,
    THRIFT,
    gear_worth,
    lives_worth,
    rough_worth,
    worth,
)
from tiltyard.games.saga.solver.planner import Planner, might_price


def careful(view: SagaView, rng: Random) -> str:
    run, moves = view.run, view.legal_moves
    if view.duel:
        return odds.against(run, run.rival).best_move(view.duel)
    if view.cards:
        return _at_cards(view, rng)
    match run.phase:
        case "strength" | "agility":
            fitting = [one for one in BUILDS if run.build.strength in (0, one.strength)]
            build = max(fitting, key=lambda one: gear_worth(journey.knighted(run, one)))
            return f"{run.phase} {getattr(build, run.phase)}"
        case "map":
            planner = Planner(run)
            return max(moves, key=lambda move: planner.lane_worth(int(move[-1]) - 1))
        case "event":
            planner, options = Planner(run), run.event.choices
            return max(moves, key=lambda move: planner.option_worth(options[move.split()[1]]))
        case "fight":
            return _in_a_fight(run)
        case "loot" | "reward":
            return max(moves, key=lambda move: _worth_after(run, move))
        case "wager":
            return max(moves, key=lambda move: _wager_worth(run, move))
        case "armourer":
            return _shopping(run, moves)
    return "house"


def _worth_after(run: Run, move: str) -> float:
    ((_chance, knight),) = outlook.after(run, move).knights
    is_sold = run.phase == "loot" and move == "pass"
    return worth(knight) + (GOLD * kit.resale(run, run.pending) if is_sold else 0)


def _wager_worth(run: Run, move: str) -> float:
    """The mean gain from the duel, over what losing it would leave."""
    gain = GOLD * run.earnings(run.this_chapter.purse)
    if run.in_town:
        gain += REWARD - rough_worth(run, run.content.scar)
    else:
        gain += LESSON + lives_worth(run.lives) - lives_worth(run.lives - run.content.rules.defeat)
    if move == "fair":
        return odds.chance_against(run, run.rival) * gain
    wager = run.wagers[int(move.split()[1]) - 1]
    prize = max(
        worth(kit.taken(run, wager.prize)) - worth(run), GOLD * kit.resale(run, wager.prize)
    )
    return odds.chance_against(wagers.taken(run, wager), run.rival) * (gain + prize)


def _in_a_fight(run: Run) -> str:
    fight, lives, turn = fights.under_way(run)
    price = might_price(run) if run.lives > 12 else 0
    cheapest = fights.costs(fight, lives, turn, min(run.might, 3), price)
    wounds = {one: fight.exchange(lives, turn, one).wound for one in fights.tactics(run.might)}
    if min(cheapest.values()) >= run.lives and wounds[fights.FLEE] < run.lives:
        return fights.FLEE
    return min(cheapest, key=lambda one: (wounds[one] >= run.lives, cheapest[one]))


def _shopping(run: Run, moves: tuple[str, ...]) -> str:
    """Finds the best plan of one or two deals, and makes its first."""
    gold = 0 if run.is_final else THRIFT
    affordable = [move.removeprefix("buy ") for move in moves if move.startswith("buy ")]

    def value(knight: Run) -> float:
        return gear_worth(knight) + gold * knight.gold

    def wares(knight: Run) -> list[str]:
        unworn = (name for name in affordable if name not in knight.kit)
        return [name for name in unworn if kit.to_pay(knight, name) <= knight.gold]

    sales = (f"sell {name}" for name in run.kit if _is_spare(run, name))
    allowed = (*(f"buy {name}" for name in affordable), *sales)
    deals = ((move, journey.after(run, move)[0]) for move in allowed)
    plans = [(value(knight), move, knight) for move, knight in deals]
    now = value(run)
    gains = {name: value(kit.bought(run, name)) - now for name in affordable}
    # Pairs are ranked as if their gains added up, and only the first is worked out.
    pairs = [
        (first + gains[name], move, name, knight)
        for first, move, knight in plans
        for name in wares(knight)
    ]
    pairs.sort(key=lambda pair: -pair[0])
    best = [(value(kit.bought(knight, name)), move) for _sum, move, name, knight in pairs[:1]]
    return max([(now + 1e-6, "onward"), *(plan[:2] for plan in plans), *best])[1]


def _is_spare(run: Run, name: str) -> bool:
    """He sells only to lighten his load, or because the road is at its end."""
    item = run.content.items[name]
    is_for_the_road = not (item.technique or acts_in_a_duel(item.effects))
    return bool(run.sheet.overload and item.weight) or (run.is_final and is_for_the_road)


def _at_cards(view: SagaView, rng: Random) -> str:
    run, cards, moves = view.run, view.cards, view.legal_moves
    assert cards
    if cards.table.phase == "debt":
        return max(moves, key=lambda move: _indebted(run, move.split()[1]))
    if run.phase == "super":
        return reader(cards, rng)
    likes = run.gambler_likes
    if cards.table.phase == "throw":
        chances = tavern.by_throw(cards, likes, view.seen)
        return f"throw {max(chances, key=chances.__getitem__)}"
    has_edge = tavern.with_deck(cards.table.deck, likes, run.effects.peek > 0) > 0.55
    if cards.table.phase == "bet":
        return moves[-1] if has_edge else moves[0]
    return "round" if has_edge else "leave"


def _indebted(run: Run, debt: str) -> float:
    return gear_worth(run._replace(debt=cast(Debt, debt), lives=max(run.lives, 1)).changed())
