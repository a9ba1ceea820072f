"""The bot `rote`: a fixed simple rule for each kind of choice, from what the screen prints."""

from collections.abc import Sequence
from random import Random

from tiltyard.games.saga.rules import duels, fights, kit, maps
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import Run

_USUAL_ORDER = "monster event armourer tavern camp rival guardian"
_ORDER_WHEN_HURT = "camp tavern event armourer rival monster guardian"
_DUEL_GEAR = ("health", "strike", "half", "speed", "charge", "riposte", "recovery", "pierce")


def rote(view: SagaView, rng: Random) -> str:
    run, moves = view.run, view.legal_moves
    if view.cards and view.cards.table.phase in ("throw", "debt"):
        return rng.choice(moves)
    if view.cards:  # It plays one round, for the least bet.
        return "leave" if "leave" in moves else moves[0]
    match run.phase:
        case "map":
            return on_the_map(view)
        case "armourer":
            return shopping(view)
        case "duel":
            return in_a_duel(view)
        case "fight":
            return _in_a_fight(run)
        case "event":
            return max(moves, key=lambda move: appeal(run, move))
        case "loot":
            is_wanted = _is_dearer(run, run.pending) and not kit.overloads(run, run.pending)
            return "take" if is_wanted else "pass"
    return {"strength": "strength 2", "agility": "agility 4"}.get(run.phase, moves[0])


def on_the_map(view: SagaView, order: str = _USUAL_ORDER, hurt_at: float = 0.5) -> str:
    """Takes the kind of place that comes first in the order. Of two fights it takes the cheaper."""
    run = view.run
    kinds = (_ORDER_WHEN_HURT if run.lives <= hurt_at * run.sheet.most_lives else order).split()

    def rank(move: str) -> tuple[int, float]:
        place = maps.destination(run, move)
        return kinds.index(place.kind), fights.usual_cost(run, place.name) if place.is_fight else 0

    return min(view.legal_moves, key=rank)


def light_wares(view: SagaView) -> list[str]:
    """The wares that the knight can pay for, and that would not overload him."""
    names = (move.removeprefix("buy ") for move in view.legal_moves if move.startswith("buy"))
    return [name for name in names if not kit.overloads(view.run, name)]


def shopping(view: SagaView, wanted: Sequence[str] = _DUEL_GEAR) -> str:
    """Buys the dearest ware that has a wanted effect, unless its slot holds one as dear."""
    items = view.run.content.items
    found = [name for name in light_wares(view) if _is_dearer(view.run, name)]
    if wanted:
        found = [name for name in found if any(getattr(items[name].effects, e) > 0 for e in wanted)]
    return f"buy {max(found, key=lambda name: items[name].price)}" if found else "onward"


def in_a_duel(view: SagaView) -> str:
    """Half strikes, a rest when low, and a strike at a rival who is spent or about to rest."""
    assert view.duel
    (mine, his), (knight, rival, *_rest) = (
        duels.terms_of(view.run, view.run.rival).moves(view.duel),
        view.duel.stance,
    )
    is_open = not rival.stamina or his[view.duel.tell].kind == "rest"
    wanted = ["strike"] * is_open + ["half"] * (knight.stamina > 1) + ["rest"]
    found = (move for kind in wanted for move in view.legal_moves if mine[move].kind == kind)
    return next(found, view.legal_moves[0])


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


def _is_dearer(run: Run, item: str) -> bool:
    """Whether the item's slot is empty, or holds a cheaper one."""
    old, items = kit.replaced(run, item), run.content.items
    return not old or items[old].price < items[item].price
