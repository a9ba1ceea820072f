"""The bot `newcomer`: one-line rules over what the screen shows, with no look-ahead, and slips."""

from random import Random

from tiltyard.games.saga.rules import duels, fights, maps, outlook, shortcuts, wagers
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.moves import Way
from tiltyard.games.saga.rules.odds import chance_against
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.solver import rote

_SLIPS = 0.2  # So often he makes the worse of his two best choices.
_BOLD_AT = 0.65  # He takes a wager that leaves him this chance.
_PLACES = ("guardian", "rival", "monster", "event", "armourer", "camp", "tavern")


def newcomer(view: SagaView, rng: Random) -> str:
    if view.cards:
        return rote.rote(view, rng)
    if shortcuts.is_decided(view.run, view.duel):  # He takes the screen's offer to finish it.
        return shortcuts.finishing_move(view.run, view.duel)
    moves = [move for move in view.legal_moves if not move.startswith("sell")]
    ranked = sorted(moves, key=lambda move: _appeal(view, move), reverse=True)
    return ranked[len(ranked) > 1 and rng.random() < _SLIPS]


def _appeal(view: SagaView, move: str) -> tuple[float, ...]:
    run, (verb, _space, what) = view.run, move.partition(" ")
    if view.duel:
        return (_trade(run, view.duel, move),)
    match run.phase:
        case "strength":
            return (-abs(int(what) - 3.4),)
        case "agility":
            return (outlook.after(run, move).crown,)
        case "map":
            return _place(run, move)
        case "fight":
            return _tactic(run, move)
        case "event":
            return rote.appeal(run, move)
        case "wager" if verb == "wager":
            return (chance_against(wagers.taken(run, run.wagers[int(what) - 1]), run.rival),)
        case "wager":
            return (_BOLD_AT,)
        case "plea":
            return (move == "house",)
    return outlook.after(run, move).crown, verb in ("onward", "take", "claim")


def _trade(run: Run, state: DuelState, move: str) -> float:
    """The mean health that the move's forecast gains him on the rival. Stamina counts as much."""
    terms, knight = duels.terms_of(run, run.rival), state.stance.knight

    def gain(way: Way) -> float:
        (taken, dealt), stamina = way.wounds, terms.knight.after(knight, way.changes[0]).stamina
        is_fatal = taken >= state.health[0]
        return (
            min(dealt, state.health[1]) - taken * (3 if is_fatal else 1) + stamina - knight.stamina
        )

    deeds = terms.likely_deeds(state).items()
    return sum(
        n * way.share * gain(way) for deed, n in deeds for way in terms.ways(state, move, deed)
    )


def _place(run: Run, move: str) -> tuple[float, ...]:
    """He shuns a fight that would take half his lives, and looks for healing when he is hurt."""
    place = maps.destination(run, move)
    cost = fights.usual_cost(run, place.name) if place.is_fight else 0
    order = rote.ORDER_WHEN_HURT if run.lives < 0.7 * run.sheet.most_lives else _PLACES
    return cost < run.lives / 2, -order.index(place.kind), -cost


def _tactic(run: Run, tactic: str) -> tuple[float, ...]:
    fight, lives, turn = fights.under_way(run)
    made = fight.exchange(lives, turn, tactic)
    return (
        made.wound < run.lives,
        not made.lives,
        lives - made.lives - 1.5 * made.wound + made.might,
    )
