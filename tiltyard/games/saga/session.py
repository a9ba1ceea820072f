"""Beginning a saga, and the rungs that a player has opened."""

import os
from contextlib import suppress
from datetime import UTC, datetime

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.saga.files.content_file import Edition, built_in, read_edition, shortened
from tiltyard.games.saga.rules import history
from tiltyard.games.saga.rules.game import Saga, SagaRules
from tiltyard.session.records import replayed
from tiltyard.session.retry import retried
from tiltyard.session.spec import GameSpec
from tiltyard.store.saves import Saves


def edition_of(source: str) -> Edition:
    """`source` is "saga", or the path of a content file."""
    if source.lower() == "classic":
        raise Refusal(
            "the classic campaign is retired; a stored run still resumes, and a new one is the saga"
        )
    if source.lower() == "saga":
        return built_in()
    if not os.path.exists(source):
        raise Refusal(
            "{place}: there is no such file, and no such preset ({presets})",
            place=source,
            presets="saga",
        )
    return read_edition(source)


def rules_for(edition: Edition, rung: int) -> SagaRules:
    most = len(edition.figures["rungs"])
    if not 1 <= rung <= most:
        raise Refusal("there is no rung {rung}; they run from 1 to {most}", rung=rung, most=most)
    return SagaRules(rung, own_content=edition.figures != built_in(edition.number).figures)


def new_saga(
    spec: GameSpec,
    rung: int = 1,
    seed: int | None = None,
    daily: bool = False,
    source: str = "saga",
) -> Record:
    edition = edition_of(source)
    setup, today = edition.as_setup(), datetime.now(UTC).date()
    if daily:
        seed, setup["daily"] = int(today.strftime("%Y%m%d")), today.isoformat()
    return spec.new_record(rules_for(edition, rung), [HUMAN, "gamblers"], seed, setup)


def under_way(saves: Saves, run: Record) -> int | None:
    """The saved game in which the player has begun this daily run, and not finished it."""

    def is_same(other: Record) -> bool:
        terms = (other.game, other.rules, other.retried_at, other.setup.get("daily"))
        is_alike = terms == (run.game, run.rules, None, run.setup.get("daily", ""))
        return is_alike and shortened(other.setup) == run.setup

    with suppress(Refusal):  # A store that cannot be read must not bar a new run.
        is_daily = "daily" in run.setup and run.retried_at is None
        return saves.last_unfinished(is_same) if is_daily else None
    return None


def from_the_turning_point(spec: GameSpec, saves: Saves, game_id: int | None) -> Record:
    """A second try at a finished run. Without an ID, that is the last game that was finished."""
    game_id = game_id or saves.last_finished()
    record = saves.load(game_id) if game_id else None
    match = (
        replayed({spec.name: spec}, record).match if record and record.game == spec.name else None
    )
    if not (record and match and isinstance(match.game, Saga) and match.state.run.ending):
        raise Refusal("--again needs a finished run of the saga; the history has their IDs")
    points = history.points(match.state)
    turn = history.turning_point(points, match.state.run, match.game.winners)
    return retried(record, points[turn].moment.number)


def highest_open_rung(spec: GameSpec, saves: Saves) -> int:
    """A win opens the next rung, unless it was a retry or under a user's own content."""
    won = [0]
    with suppress(Refusal):  # A store that cannot be read must not bar the first rung.
        for record in saves.won(spec.name):
            rung = record.rules.get("rung")
            is_usual = not record.rules.get("own_content") and record.retried_at is None
            if type(rung) is int and is_usual:
                won.append(rung)
    return min(max(won) + 1, len(built_in().figures["rungs"]))
