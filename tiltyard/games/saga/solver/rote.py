"""The bot `rote`: a fixed simple rule for each kind of choice, from what the screen prints."""

from collections.abc import Sequence
from random import Random

from tiltyard.games.saga.rules import duels, fights, kit, maps
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run

_USUAL_ORDER = ("monster", "event", "armourer", "tavern", "camp", "rival", "guardian")
ORDER_WHEN_HURT = ("camp", "tavern", "event", "armourer", "rival", "monster", "guardian")
_DUEL_GEAR = ("health", "strike", "half", "speed", "charge", "riposte", "recovery", "pierce")


def rote(view: SagaView, rng: Random) -> str:
    run, moves = view.run, view.legal_moves
    if view.cards and view.cards.table.phase in ("throw", "debt"):
        return rng.choice(moves)
    if view.cards:  # It plays one round, for the least bet.
        return "leave" if "leave" in moves else moves[0]
    if view.duel:
        return _in_a_duel(run, view.duel, moves)
    match run.phase:
        case "map":
            return min(moves, key=lambda move: _rank(run, move))
        case "armourer":
            return _shopping(run, moves)
        case "fight":
            return _in_a_fight(run)
        case "event":
            return max(moves, key=lambda move: appeal(run, move))
        case "loot":
            return "take" if _is_wanted(run, run.pending) else "pass"
    return {"strength": "strength 2", "agility": "agility 4"}.get(run.phase, moves[0])


def _rank(run: Run, move: str) -> tuple[int, float]:
    """Ranks a place by its kind, and of two fights puts the cheaper first."""
    place = maps.destination(run, move)
    order = ORDER_WHEN_HURT if run.lives <= run.sheet.most_lives / 2 else _USUAL_ORDER
    return order.index(place.kind), fights.usual_cost(run, place.name) if place.is_fight else 0


def _shopping(run: Run, moves: Sequence[str]) -> str:
    """Buys the dearest ware that helps in a duel."""
    items = run.content.items
    wares = [
        name
        for name in run.stock
        if f"buy {name}" in moves
        and _is_wanted(run, name)
        and any(getattr(items[name].effects, effect) > 0 for effect in _DUEL_GEAR)
    ]
    return f"buy {max(wares, key=lambda name: items[name].price)}" if wares else "onward"


def _in_a_duel(run: Run, duel: DuelState, moves: Sequence[str]) -> str:
    """Half strikes, a rest when low, and a strike at a rival who is spent or about to rest."""
    mine, his = duels.terms_of(run, run.rival).moves(duel)
    is_open = not duel.stance.rival.stamina or his[duel.tell].kind == "rest"
    wanted = ["strike"] * is_open + ["half"] * (duel.stance.knight.stamina > 1) + ["rest"]
    return next((move for kind in wanted for move in moves if mine[move].kind == kind), moves[0])


def _in_a_fight(run: Run) -> str:
    """Kills if it can, guards against a big bite, and otherwise hits as hard as it can."""
    fight, lives, turn = fights.under_way(run)
    blows = (fights.HIT, fights.HEAVE) if run.might else (fights.HIT,)
    for blow in blows:
        if not fight.exchange(lives, turn, blow).lives:
            return blow
    return fights.GUARD if fight.bite(turn) >= 6 else blows[-1]


def appeal(run: Run, move: str) -> tuple[int, int]:
    """Ranks an event's choice: by healing when hurt, and else by what lasts and what pays."""
    option = run.event.choices[move.split()[1]]
    lives = min(option.then.lives, option.otherwise.lives) or option.then.lives
    lasts = bool(any(option.then.gain) or option.then.item)
    return (lives, lasts) if run.lives <= run.sheet.most_lives / 2 else (lasts, option.then.gold)


def _is_wanted(run: Run, item: str) -> bool:
    """Whether he can carry the item, and its slot is empty or holds a cheaper one."""
    old, items = kit.replaced(run, item), run.content.items
    return (not old or items[old].price < items[item].price) and not kit.overloads(run, item)
