from functools import cache

from tests.support import game_of, record_of
from tiltyard.core.match import Match
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import journey
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.rules.run import Place

GAME = game_of(record_of("saga"))
CONTENT = GAME.content


@cache
def _on_day_one():
    match = Match(GAME, 1)
    list(match.replay(["champion gog", "strength 3", "agility 3"]))
    list(match.advance())
    return match.state.run


def knight(*kit, build=(3, 3, 2), **changes):
    """A fresh knight at the start of the first map."""
    run = journey.knighted(_on_day_one()._replace(kit=kit), Build(*build))
    return run._replace(**changes)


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
