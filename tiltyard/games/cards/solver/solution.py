"""A deal's equilibrium plan, with a sensible move at every information set."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from tiltyard.games.cards.rules.deck import KINDS, Deck, make_ups, stacked
from tiltyard.games.cards.rules.parameters import PRESETS
from tiltyard.games.cards.solver.info_sets import Deal, Plan, info_sets
from tiltyard.games.cards.solver.reply import worths
from tiltyard.session.libraries import needing_libraries
from tiltyard.solving import prebuilt

_TREMBLE = 1e-12


@lru_cache(maxsize=64)
def solve_deal(deal: Deal) -> Plan:
    """Solves a deal. That takes a few hundredths of a second, so the plan is not kept on disk."""
    flat = iter(prebuilt.solution("cards", repr(deal), partial(_weights, deal)))
    weights = {one: {move: next(flat) for move in one.moves} for one in info_sets(deal)}
    plan = {info_set: _mix(moves) for info_set, moves in weights.items()}
    # At information sets that the plan never reaches, play the best reply to the plan.
    shaky = trembling(plan)
    for info_set, moves in weights.items():
        if not any(moves.values()) and len(moves) > 1:
            found = worths(deal, shaky, info_set)
            best = max(found, key=found.__getitem__)
            plan[info_set] = {move: float(move == best) for move in moves}
    return plan


def _mix(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {move: weight / total if total else 1 / len(weights) for move, weight in weights.items()}


def trembling(plan: Plan) -> Plan:
    """Gives every move a tiny chance, so that beliefs exist even if the foe leaves the plan."""
    return {
        info_set: {m: share + _TREMBLE for m, share in mix.items()}
        for info_set, mix in plan.items()
    }


def deals_at_a_table(deck: Deck) -> dict[str, Deal]:
    """Every kind of deal with this deck. Other surprises only change the stake or the deck."""
    return {
        "plain": Deal(deck),
        "super": Deal(deck, with_swap=True),
        "reversed": Deal(deck, reverse=True),
        **{f"stacked {kind}": Deal(stacked(sum(deck), kind)) for kind in KINDS},
    }


def preset_solvers() -> dict[str, prebuilt.Solvers]:
    decks = (deck for rules in PRESETS.values() for deck in make_ups(rules.deck_size))
    deals = (deal for deck in decks for deal in deals_at_a_table(deck).values())
    return {"cards": {repr(deal): partial(_weights, deal) for deal in deals}}


def check_solvable() -> None:
    """Loads the solver, so that a missing library is reported before the game and not in it."""
    if not prebuilt.fetch:
        _solver()


def _weights(deal: Deal) -> "array[float]":
    return array("d", _solver()(deal))


def _solver() -> Callable[[Deal], Iterable[float]]:
    with needing_libraries():
        from tiltyard.games.cards.solver.sequence_form import equilibrium_weights

    return equilibrium_weights
