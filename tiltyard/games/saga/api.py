"""The saga's part of `tiltyard.api`."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from tiltyard.bots.players import seated
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.match import Match, Step
from tiltyard.core.record import Record
from tiltyard.frontends.arguments import PlayerSource, player_from
from tiltyard.games.saga.spec import SagaSpec

if TYPE_CHECKING:
    from tiltyard.games.saga.rules.game import SagaState
    from tiltyard.games.saga.rules.run import Run


def campaign_match(
    bot: PlayerSource, rules: object, rung: int, seed: int | None
) -> tuple[Record, Match[Any, Any]]:
    from tiltyard.games.saga.bots import view_of
    from tiltyard.games.saga.session import new_saga
    from tiltyard.games.saga.solver.built_in import BOTS, check_name, unless_forced
    from tiltyard.games.saga.solver.player import gamblers

    if not isinstance(rules, str | os.PathLike) or type(rung) is not int:
        given = excerpt(repr((rules, rung)))
        raise Refusal(
            "a campaign takes 'saga' or a file, and a whole rung, not {value}", value=given
        )
    spec, player = SagaSpec(), player_from(bot)
    record = new_saga(spec, rung, seed, source=os.fspath(rules))
    if isinstance(player, str):
        check_name(player)
    knight = (isinstance(player, str) and BOTS.get(player)) or seated(player, view_of)
    players = {0: unless_forced(knight), 1: gamblers}
    return record, Match(spec.game_of(record), record.seed, players)


def saga_states(start: "SagaState", steps: Iterable[Step["SagaState"]]) -> Iterator[dict[str, Any]]:
    """The knight as he sets out, and as he leaves each place."""
    place: dict[str, Any] = {"chapter": 1, "day": 0, "kind": "start", "name": ""}

    def row(run: "Run") -> dict[str, Any]:
        return place | {"lives": run.lives, "gold": run.gold, "might": run.might, "kit": run.kit}

    run = start.run
    for step in steps:
        left, run = run, step.after.run
        if step.move == "town" or step.move.startswith("go "):
            yield row(left)
            kind, name = ("town", run.town_rival) if run.in_town else run.place[:2]
            day = len(run.path) + run.in_town
            place = {"chapter": run.chapter + 1, "day": day, "kind": kind, "name": name}
    yield row(run)
