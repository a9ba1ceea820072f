"""The best scores of all time. They are cached, so each finished game is replayed only once."""

from contextlib import suppress

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.session.records import open_record
from tiltyard.session.spec import GameSpec
from tiltyard.store.memo import memo
from tiltyard.store.saves import Listed, Saves

_PLACES = 3
_BEFORE_ALL = [-1, 0]  # This end time and ID come before those of every game.
_Best = dict[str, list[list[int]]]  # Each set of rules has pairs of a negated score and an ID.


def best_scores(spec: GameSpec, saves: Saves, progress: Progress) -> list[tuple[int, Listed]]:
    """Returns the three best scores of all time under each set of rules, the highest first."""
    with memo(f"top-{spec.name}", limit=3) as known:
        if known.get("fingerprint") != saves.fingerprint(spec.name, known.get("last", _BEFORE_ALL)):
            known |= {"last": _BEFORE_ALL, "best": {}}
        if newer := saves.finished_after(spec.name, known["last"]):
            try:
                for done, (ended, game_id) in enumerate(newer, 1):
                    progress(done / len(newer))
                    best = _with_game(known["best"], spec, saves, game_id)
                    known.update(last=[ended, game_id], best=best)
            finally:  # The work that was done before a Ctrl-C is kept.
                known["fingerprint"] = saves.fingerprint(spec.name, known["last"])
    places = sorted(place for best in known["best"].values() for place in best)
    return [(-negated, game) for negated, game_id in places for game in saves.listed([game_id])]


def _with_game(best: _Best, spec: GameSpec, saves: Saves, game_id: int) -> _Best:
    with suppress(Refusal):  # A damaged game has no score.
        _spec, record, match, _steps = open_record({spec.name: spec}, saves, game_id)
        places = [*best.get(str(record.rules), []), [-match.game.score(match.state), game_id]]
        return best | {str(record.rules): sorted(places)[:_PLACES]}
    return best
