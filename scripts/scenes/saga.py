"""The saga. A bot plays up to each scene, so that new figures cannot strand it."""

from collections.abc import Callable
from functools import cache
from random import Random

from benchmarks.saga_recipes import Recipe
from scripts.scenes.hero import NOON
from scripts.scenes.stage import Player, scene
from tiltyard.core.match import Match
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.session import new_saga
from tiltyard.games.saga.solver.built_in import unless_forced
from tiltyard.games.saga.solver.player import gamblers

Wanted = Callable[[SagaView], object]
_BOT = unless_forced(Recipe("rote", {"map": "duels", "armourer": "dearest", "duel": "best round"}))


@cache
def played_until(wanted: Wanted | None) -> Record:
    """The first run that gets there; with None, a whole run."""
    for seed in range(1, 100):
        record, rng = new_saga(GAMES["saga"], seed=seed), Random(seed)
        match = Match(GAMES["saga"].game_of(record), seed, {1: gamblers})
        list(match.advance())
        while not match.outcome and not (
            wanted and match.view.legal_moves[1:] and wanted(match.view)
        ):
            match.play(_BOT(match.view, rng))
            list(match.advance())
        if bool(match.outcome) == (wanted is None):
            return record._replace(moves=tuple(match.moves), started=NOON)
    raise LookupError("no run reaches this scene")


@cache
def in_phase(phase: str, chapter: int = 0) -> Wanted:
    return lambda view: view.run.phase == phase and view.run.chapter >= chapter


@scene
async def saga_menu(player: Player) -> None:
    await player.press("1")


@scene
async def saga_ladder(player: Player) -> None:
    await player.press("1", "3")


@scene
async def saga_build(player: Player) -> None:
    await player.play(played_until(in_phase("agility")))


@scene
async def saga(player: Player) -> None:
    await player.play(played_until(in_phase("map", 1)))


@scene
async def saga_fight(player: Player) -> None:
    await player.play(played_until(lambda view: view.run.fight and view.run.fight.turn))


@scene
async def saga_event(player: Player) -> None:
    await player.play(played_until(lambda view: in_phase("event")(view) and view.legal_moves[2:]))


@scene
async def saga_duel(player: Player) -> None:
    await player.play(played_until(lambda view: view.duel and view.duel.position.rounds == 2))


@scene
async def saga_armourer(player: Player) -> None:
    await player.play(played_until(in_phase("armourer", 1)))


@scene
async def saga_account(player: Player) -> None:
    await player.play(played_until(None))
