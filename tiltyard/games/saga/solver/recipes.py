"""Fixed simple rules, which read only what the screen prints. The bot `rote` is made of them.

They are the yardstick of the saga: if one of them plays nearly as well as `careful`, that kind of
decision does not count.
"""

from collections.abc import Callable
from random import Random

from tiltyard.core.rules import UNIT
from tiltyard.games.saga.rules import duels, fights, kit, maps, odds
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import Place, Run

Rule = Callable[[SagaView], str]
_TOURNEY_GEAR = ("health", "strike", "half", "speed", "charge", "riposte", "recovery", "pierce")


def _is_hurt(run: Run, share: float = 0.5) -> bool:
    return run.lives <= share * run.sheet.most_lives


def _cost(run: Run, place: Place) -> float:
    is_fight = place.kind in ("monster", "guardian")
    return fights.usual_cost(run, place.name) if is_fight else 0


def _ahead(view: SagaView) -> dict[str, Place]:
    run = view.run
    return {one: maps.place_at(run, len(run.path), int(one[-1]) - 1) for one in view.legal_moves}


def by_kind(sound: str, hurt: str = "", share: float = 0.5) -> Rule:
    """Takes the first kind of place on its list. Of two fights it takes the cheaper."""

    def rule(view: SagaView) -> str:
        run, ahead = view.run, _ahead(view)
        order = (hurt if hurt and _is_hurt(run, share) else sound).split()
        return min(ahead, key=lambda one: (order.index(ahead[one].kind), _cost(run, ahead[one])))

    return rule


def or_a_safe_duel(otherwise: Rule) -> Rule:
    """Takes a rival whenever the screen gives three chances in four."""

    def rule(view: SagaView) -> str:
        rivals = (pair for pair in _ahead(view).items() if pair[1].kind == "rival")
        safe = (move for move, one in rivals if odds.chance_against(view.run, one.name) >= 0.75)
        return next(safe, "") or otherwise(view)

    return rule


_WHEN_HURT = "camp tavern event armourer rival monster guardian"
_EVENTS = by_kind("event camp tavern monster armourer guardian rival", _WHEN_HURT, 0.6)
ROUTES = {
    "cheap fights": by_kind("monster event armourer tavern camp rival guardian", _WHEN_HURT),
    "prizes": by_kind("guardian rival event monster camp tavern armourer", _WHEN_HURT, 0.7),
    "duels": by_kind("rival guardian camp event tavern monster armourer", _WHEN_HURT, 0.6),
    "camps": by_kind("camp event tavern guardian monster armourer rival", _WHEN_HURT, 0.6),
    "events": _EVENTS,
    "events and safe duels": or_a_safe_duel(_EVENTS),
}


def _wares(view: SagaView) -> list[str]:
    """Those that he can pay for, and that would not overload him."""
    run, names = view.run, (move[4:] for move in view.legal_moves if move.startswith("buy"))
    return [name for name in names if kit.bought(run, name).sheet.overload <= run.sheet.overload]


def dearest(wanted: tuple[str, ...] = ()) -> Rule:
    """Buys the dearest ware that has a wanted effect, unless its slot holds one as dear."""

    def rule(view: SagaView) -> str:
        items, run = view.run.content.items, view.run
        found = [
            name
            for name in _wares(view)
            if not wanted or any(getattr(items[name].effects, one) > 0 for one in wanted)
            if not (old := kit.replaced(run, name)) or items[old].price < items[name].price
        ]
        return f"buy {max(found, key=lambda name: items[name].price)}" if found else "onward"

    return rule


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

    best = max(_wares(view), key=gain, default="")
    return f"buy {best}" if best and gain(best)[0] > 0 else "onward"


SHOPPING = {"tourney gear": dearest(_TOURNEY_GEAR), "dearest": dearest(), "suited": suited}


def old_recipe(view: SagaView) -> str:
    """Half strikes, a rest when low, and a strike at a rival who is spent or about to rest."""
    assert view.duel
    mine, his = view.duel.position.stamina
    if "strike" in view.legal_moves and (not his or view.duel.tell == "rest"):
        return "strike"
    return "rest" if mine <= UNIT else "half"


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
        mine, his = terms.duel(terms.moods(state.position.health)).moves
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
    "old recipe": old_recipe,
    "guard": by_tell("block", "block", "rest", "strike half"),
    "attack": by_tell("strike half", "strike half", "rest", "strike half"),
    "triangle": by_tell("half", "block", "rest", "strike half"),
    "best round": best_round(1),
    "best round, thrifty": best_round(2),
}


def in_a_fight(view: SagaView) -> str:
    """Guards against a big bite, and otherwise hits as hard as he can."""
    run = view.run
    assert run.fight
    name, lives, turn = run.fight
    fight = fights.fight_with(run, name)
    for tactic in (fights.HIT, fights.HEAVE)[: 1 + bool(run.might)]:
        if not fight.exchange(lives, turn, tactic).lives:
            return tactic
    if fight.bite(turn) >= 6:
        return fights.GUARD
    return fights.HEAVE if run.might else fights.HIT


def at_an_event(view: SagaView) -> str:
    """Heals when hurt, and otherwise takes what lasts, or else what pays."""
    run = view.run

    def rank(move: str) -> tuple[int, ...]:
        option = run.event.choices[move.split()[1]]
        lives = min(option.then.lives, option.otherwise.lives) or option.then.lives
        lasts = bool(any(option.then.gain) or option.then.item)
        return (lives, lasts) if _is_hurt(run) else (lasts, option.then.gold)

    return max(view.legal_moves, key=rank)


def at_cards(view: SagaView, rng: Random) -> str:
    """Plays one round for the least bet."""
    assert view.cards
    if view.cards.table.phase in ("throw", "debt"):
        return rng.choice(view.legal_moves)
    return "leave" if "leave" in view.legal_moves else view.legal_moves[0]


def recipe(route: Rule, shopping: Rule, duelling: Rule) -> Callable[[SagaView, Random], str]:
    rules = {
        "map": route,
        "armourer": shopping,
        "duel": duelling,
        "fight": in_a_fight,
        "event": at_an_event,
    }

    def bot(view: SagaView, rng: Random) -> str:
        run = view.run
        if view.cards:
            return at_cards(view, rng)
        if run.phase == "loot":
            is_light = kit.taken(run, run.pending).sheet.overload <= run.sheet.overload
            old, items = kit.replaced(run, run.pending), run.content.items
            is_better = not old or items[old].price < items[run.pending].price
            return "take" if is_light and is_better else "pass"
        fixed = {"strength": "strength 2", "agility": "agility 4", "plea": "house"}
        return fixed.get(run.phase) or rules[run.phase](view)

    return bot


rote = recipe(ROUTES["cheap fights"], SHOPPING["tourney gear"], old_recipe)
shrewd = recipe(ROUTES["events and safe duels"], suited, DUELLING["best round, thrifty"])
"""A recipe made for the saga: it reads tells, and shops for the champion."""
