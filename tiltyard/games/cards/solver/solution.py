"""A deal's equilibrium plan, with something sensible to do at every info_set."""

from functools import lru_cache

from tiltyard.games.cards.rules.deck import KINDS, Deck, stacked
from tiltyard.games.cards.solver.info_sets import Deal, Plan
from tiltyard.games.cards.solver.reply import worths
from tiltyard.games.cards.solver.sequence_form import equilibrium_weights

_TREMBLE = 1e-12


@lru_cache(maxsize=64)
def solve_deal(deal: Deal) -> Plan:
    """It takes a few hundredths of a second, so it is not kept on disk."""
    weights = equilibrium_weights(deal)
    plan = {
        info_set: {
            move: weight / total if total else 1 / len(moves) for move, weight in moves.items()
        }
        for info_set, moves in weights.items()
        for total in [sum(moves.values())]
    }
    # Only a departure from the plan leads to the other spots. There, make the best of it.
    shaky = trembling(plan)
    for info_set, moves in weights.items():
        if not any(moves.values()) and len(moves) > 1:
            found = worths(deal, shaky, info_set)
            plan[info_set] = {
                move: float(move == max(found, key=found.__getitem__)) for move in moves
            }
    return plan


def trembling(plan: Plan) -> Plan:
    """The plan with a trace of every move, so that even a foe who strayed can be reasoned about."""
    return {
        info_set: {m: share + _TREMBLE for m, share in mix.items()}
        for info_set, mix in plan.items()
    }


def deals_at_a_table(deck: Deck) -> dict[str, Deal]:
    """Every kind of deal that a table with this deck can see. The other surprises change only the
    stake, or bring a new deck."""
    return {
        "plain": Deal(deck),
        "super": Deal(deck, with_swap=True),
        "reversed": Deal(deck, reverse=True),
        **{f"stacked {kind}": Deal(stacked(sum(deck), kind)) for kind in KINDS},
    }
