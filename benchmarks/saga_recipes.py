"""Fixed simple rules for the saga, which read only what the screen prints.

If one of them plays nearly as well as `careful`, that kind of decision does not count.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from tiltyard.core.rules import UNIT
from tiltyard.games.saga.rules import duels, kit, maps, odds
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.solver import rote
from tiltyard.games.saga.solver.built_in import BOTS

Rule = Callable[[SagaView], str]


def by_kind(order: str, share: float) -> Rule:
    return partial(rote.on_the_map, order=order, hurt_at=share)


def or_a_safe_duel(otherwise: Rule) -> Rule:
    """Takes a rival whenever the screen gives three chances in four."""

    def rule(view: SagaView) -> str:
        ahead = {move: maps.destination(view.run, move) for move in view.legal_moves}
        rivals = (pair for pair in ahead.items() if pair[1].kind == "rival")
        safe = (move for move, one in rivals if odds.chance_against(view.run, one.name) >= 0.75)
        return next(safe, "") or otherwise(view)

    return rule


_EVENTS = by_kind("event camp tavern monster armourer guardian rival", 0.6)
ROUTES = {
    "cheap fights": rote.on_the_map,
    "prizes": by_kind("guardian rival event monster camp tavern armourer", 0.7),
    "duels": by_kind("rival guardian camp event tavern monster armourer", 0.6),
    "camps": by_kind("camp event tavern guardian monster armourer rival", 0.6),
    "events": _EVENTS,
    "events and safe duels": or_a_safe_duel(_EVENTS),
}


_SUITED = {  # What each champion's description and dossier suggest.
    "gog": "speed agility half_speed half charge strike strength health fury",
    "quicksilver": "riposte block_cost stamina endurance recovery insight health charge",
    "reckoner": "strike strength half fury charge kick half_speed",
    "dowager": "heckle turnips health pierce charge speed strike riposte",
}


def _suitability(run: Run, effects: Effects) -> int:
    """How many of the effects suit this champion, less those that do the opposite."""
    amounts = ((name, getattr(effects, name)) for name in _SUITED.get(run.champion, "").split())
    return sum(
        1 if (n > 0) != (name in ("block_cost", "turnips")) else -1 for name, n in amounts if n
    )


def suited(view: SagaView) -> str:
    """Buys the ware that best suits this champion, if it suits better than what it replaces."""
    run, items = view.run, view.run.content.items

    def gain(name: str) -> tuple[int, int]:
        old = kit.replaced(run, name)
        lost = _suitability(run, items[old].effects) if old else 0
        return _suitability(run, items[name].effects) - lost, items[name].price

    best = max(rote.light_wares(view), key=gain, default="")
    return f"buy {best}" if best and gain(best)[0] > 0 else "onward"


SHOPPING: dict[str, Rule] = {
    "tourney gear": rote.shopping,
    "dearest": partial(rote.shopping, wanted=()),
    "suited": suited,
}


def by_tell(strike: str, half: str, block: str, rest: str) -> Rule:
    """Answers each tell with the first move on its list that he can afford."""
    answers = {"strike": strike, "half": half, "block": block, "rest": rest}

    def rule(view: SagaView) -> str:
        assert view.duel
        wanted = [*answers[view.duel.tell].split(), "rest"]
        return next(move for move in wanted if move in view.legal_moves)

    return rule


def best_round(stamina_price: float) -> Rule:
    """The best trade of health in this round alone, with a fixed price on stamina."""

    def rule(view: SagaView) -> str:
        state, terms = view.duel, duels.terms_of(view.run, view.run.rival)
        assert state
        mine, his = terms.rounds_at(state.position.health).moves
        ways, stamina = odds.round_ways(mine, his, terms.turnips), state.position.stamina[0]

        def trade(move: str) -> float:
            wounds = sum(
                share * chance * (dealt - 1.5 * hurt)
                for deed, share in odds.deed_shares(terms, state).items()
                for chance, hurt, dealt in ways[move, deed]
            )
            return wounds + stamina_price * (mine.stamina_after(stamina, move) - stamina) / UNIT

        return max(view.legal_moves, key=trade)

    return rule


DUELLING = {
    "old recipe": rote.in_a_duel,
    "guard": by_tell("block", "block", "rest", "strike half"),
    "attack": by_tell("strike half", "strike half", "rest", "strike half"),
    "triangle": by_tell("half", "block", "rest", "strike half"),
    "best round": best_round(1),
    "best round, thrifty": best_round(2),
}


RULES: dict[str, dict[str, Rule]] = {"map": ROUTES, "armourer": SHOPPING, "duel": DUELLING}


@dataclass
class Recipe:
    """A built-in bot that plays some phases by named simple rules instead."""

    bot: str
    rules: dict[str, str]

    def __call__(self, view: SagaView, rng: Random) -> str:
        if name := self.rules.get(view.run.phase):
            return RULES[view.run.phase][name](view)
        return BOTS[self.bot](view, rng)


shrewd = Recipe(
    "rote", {"map": "events and safe duels", "armourer": "suited", "duel": "best round, thrifty"}
)
"""A recipe made for the saga: it reads tells, and shops for the champion."""
