from functools import cache

from tests.support import game_of, record_of
from tiltyard.core.match import Match
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import duels, journey
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.rules.moves import Side
from tiltyard.games.saga.rules.run import Place

GAME = game_of(record_of("saga")._replace(setup={"edition": 1}))
"""The first edition, whose figures can never change. Most rules are tested on it."""
CONTENT = GAME.content
LATEST = game_of(record_of("saga"))


@cache
def _on_day_one(game):
    match = Match(game, 1)
    list(match.replay(["champion gog", "strength 3", "agility 3"]))
    list(match.advance())
    return match.state.run._replace(phase="map", rewards=(), rewards_due=0)


def knight(*kit, build=(3, 3, 2), game=GAME, **changes):
    """A fresh knight at the start of the first map."""
    run = journey.knighted(_on_day_one(game)._replace(kit=kit), Build(*build))
    return run._replace(**changes)


def latest(*kit, **changes):
    return knight(*kit, game=LATEST, **changes)


def play(run, *moves):
    """The state after these moves, and their events."""
    state, events = run if isinstance(run, SagaState) else SagaState(run), []
    for move in moves:
        state, happened = GAME.apply(state, move)
        events += happened
    return state, events


def arrive(run, kind, name="", prize=""):
    """The state on coming to such a place."""
    return play(run._replace(places=(Place(kind, name, prize), *run.places[1:])), "go 1")[0]


def facing(run, rival, tell, health=(12, 12), stamina=(4, 4), **changes):
    """The state in a duel in which this tell is on show."""
    run = run._replace(phase="duel", rival=rival)
    duel = duels.start(run, rival)
    stance = duel.stance._replace(knight=Side(stamina[0]), rival=Side(stamina[1]))
    duel = duel._replace(health=health, stance=stance, tell=tell, **changes)
    return SagaState(run, duel=duel)
