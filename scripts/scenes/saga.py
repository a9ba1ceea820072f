"""The saga. A bot plays up to each scene, so that new figures cannot strand it."""

from collections.abc import Callable
from functools import cache
from random import Random

from scripts.scenes.hero import NOON
from scripts.scenes.stage import Player, scene
from tiltyard.core.match import Match
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.puzzle.session import new_puzzle
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.session import new_saga
from tiltyard.games.saga.solver.built_in import unless_forced
from tiltyard.games.saga.solver.newcomer import newcomer
from tiltyard.games.saga.solver.player import gamblers

Wanted = Callable[[SagaView], object]


@cache
def _whole_run(seed: int) -> tuple[Record, list[tuple[int, SagaView]]]:
    """The run, and each of its real choices with the number of moves before it."""
    record, rng, asked = new_saga(GAMES["saga"], seed=seed), Random(seed), []
    match = Match(GAMES["saga"].game_of(record), seed, {1: gamblers})
    list(match.advance())
    while not match.outcome:
        asked += [(len(match.moves), match.view)] * bool(match.view.legal_moves[1:])
        match.play(unless_forced(newcomer)(match.view, rng))
        list(match.advance())
    return record._replace(moves=tuple(match.moves), started=NOON), asked


def played_until(wanted: Wanted | None) -> Record:
    """The first run that gets there; with None, a whole run."""
    for record, asked in map(_whole_run, range(1, 100)):
        if not wanted:
            return record
        for number in (number for number, view in asked if wanted(view)):
            return record._replace(moves=record.moves[:number])
    raise LookupError("no run reaches this scene")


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
    await player.play(
        played_until(lambda view: view.duel and view.duel.rounds == 2 and view.run.learnt[1:])
    )


@scene
async def saga_armourer(player: Player) -> None:
    await player.play(played_until(in_phase("armourer", 1)))


@scene
async def saga_account(player: Player) -> None:
    await player.play(played_until(None))


@scene
async def saga_wager(player: Player) -> None:
    await player.play(played_until(in_phase("wager")))


@scene
async def saga_reward(player: Player) -> None:
    await player.play(played_until(in_phase("reward")))


@scene
async def saga_graph(player: Player) -> None:
    await player.play(played_until(None))
    await player.press("p")


@scene
async def puzzle(player: Player) -> None:
    await player.play(new_puzzle(GAMES["puzzle"], 4))
    await player.press("4")
