"""The best scores of all time. Each finished game is replayed for its score only once."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from tiltyard.core.errors import Refusal
from tiltyard.core.history import Listed
from tiltyard.core.progress import Progress
from tiltyard.session.records import open_record
from tiltyard.session.spec import GameSpec
from tiltyard.store.memo import memo
from tiltyard.store.saves import Saves

_PLACES = 3
_Best = dict[str, list[list[int]]]  # For each set of rules: pairs of a score and a game's ID.


def best_scores(spec: GameSpec, saves: Saves, progress: Progress) -> list[tuple[int, Listed]]:
    """Returns the three best scores of all time under each set of rules, the highest first."""
    game = spec.name
    with memo(f"best-{game}", limit=3) as known:
        if known.get("fingerprint") != saves.fingerprint(game, known.get("until", -1)):
            known |= {"until": -1, "best": {}}
        if newer := saves.finished_after(game, known["until"]):
            try:
                for moment, best in _with_games(spec, saves, known["best"], newer, progress):
                    known.update(until=moment, best=best)
            finally:  # What was done before a Ctrl-C is kept.
                known["fingerprint"] = saves.fingerprint(game, known["until"])
    places = sorted((place for best in known["best"].values() for place in best), key=_rank)
    listed = {one.id: one for one in saves.listed([game_id for _score, game_id in places])}
    return [(score, listed[game_id]) for score, game_id in places if game_id in listed]


def _with_games(
    spec: GameSpec, saves: Saves, best: _Best, games: list[tuple[int, float]], progress: Progress
) -> Iterator[tuple[float, _Best]]:
    """Yields each moment at which some of the games ended, with the best scores until then."""
    done = 0
    for moment, ended in groupby(games, key=itemgetter(1)):
        for game_id, _moment in ended:
            progress((done := done + 1) / len(games))
            with suppress(Refusal):
                _spec, record, match, _steps = open_record({spec.name: spec}, saves, game_id)
                places = [
                    *best.get(str(record.rules), []),
                    [match.game.score(match.state), game_id],
                ]
                best = best | {str(record.rules): sorted(places, key=_rank)[:_PLACES]}
        yield moment, best


def _rank(place: list[int]) -> tuple[int, int]:
    score, game_id = place
    return -score, game_id
