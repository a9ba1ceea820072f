"""A chapter's map: how chance draws it, and where its roads lead.

Each place and each day's roads is a move of chance, so a record holds the map itself. What can be
drawn never depends on the player, so all players of one seed get the same maps.
"""

from collections.abc import Iterable, Mapping
from typing import cast

from tiltyard.games.saga.rules.content import Content, Kind
from tiltyard.games.saga.rules.run import LANES, Place, Run

ROADS = {"dx": 2, "xu": 2, "ux": 1, "xd": 1}
"""Each lane goes straight on. Between two neighbours a road leads down, up, or both ways."""
_OPENERS = ("monster", "event")  # The first day has nothing that needs gold or wounds.
_EVEN = 5040  # Weights are scaled by this, which has many divisors, before names share them.


def names(content: Content, chapter: int, kind: Kind) -> list[str]:
    """All that a place of this kind can be in the chapter."""
    if kind in ("monster", "guardian"):
        wanted = (chapter + 1, kind == "guardian")
        return [
            key for key, one in content.monsters.items() if (one.chapter, one.guardian) == wanted
        ]
    pools: dict[str, Iterable[str]] = {
        "rival": content.rivals,
        "event": content.events,
        "camp": content.camps,
        "tavern": content.gamblers,
    }
    return list(pools.get(kind, [""]))


def chances(run: Run) -> Mapping[str, int]:
    match run.phase:
        case "host":
            return {f"host {name}": 1 for name in _rarest(run, "rival", run.content.rivals)}
        case "prize":
            common = run.content.common_items()
            return {f"prize {name}": 1 for name in _rarest(run, "prize", common)}
        case "roads":
            return {f"roads {one}": weight for one, weight in ROADS.items()}
    return {
        f"place {kind} {name}".strip(): count * _EVEN // len(found)
        for kind, count in _kinds(run).items()
        for found in [_rarest(run, kind, names(run.content, run.chapter, kind))]
        for name in found
    }


def drawn(run: Run, verb: str, what: str) -> Run:
    """The run after one of chance's moves that draw the map."""
    if verb == "host":
        return run._replace(phase="place", host=what, drawn=(*run.drawn, f"rival {what}"))
    if verb == "roads":
        run = run._replace(roads=(*run.roads, what))
    elif verb == "prize":
        places = (*run.places[:-1], run.places[-1]._replace(prize=what))
        run = run._replace(places=places, drawn=(*run.drawn, f"prize {what}"))
    else:
        kind, _, name = what.partition(" ")
        place = Place(cast(Kind, kind), name)
        run = run._replace(places=(*run.places, place), drawn=(*run.drawn, what))
        if kind == "guardian":
            return run._replace(phase="prize")
    days = run.this_chapter.days
    if len(run.places) < LANES * days:
        return run._replace(phase="place")
    return run._replace(phase="roads" if len(run.roads) < days - 1 else "map")


def onward(run: Run, day: int, lane: int) -> list[int]:
    """The lanes that the roads lead to, from this place to the next day's. Days count from 0."""
    turns = run.roads[day]
    up = lane > 0 and turns[lane - 1] in "ux"
    down = lane < LANES - 1 and turns[lane] in "dx"
    return [*[lane - 1] * up, lane, *[lane + 1] * down]


def open_lanes(run: Run, day: int, lane: int | None) -> list[int]:
    """The lanes that the knight can take on this day, if he spent the last one in `lane`."""
    if lane is None or run.effects.wings > 0:
        return list(range(LANES))
    return onward(run, day - 1, lane)


def next_lanes(run: Run) -> list[int]:
    return open_lanes(run, len(run.path), run.path[-1] if run.path else None)


def exits(run: Run, day: int, lane: int) -> list[int]:
    """The lanes that the knight can take after this place. The last day leads only to the town."""
    return open_lanes(run, day + 1, lane) if day < len(run.roads) else []


def reachable(run: Run) -> set[tuple[int, int]]:
    """The days and lanes that the knight can still come to."""
    found: set[tuple[int, int]] = set()
    lanes: set[int | None] = {run.path[-1] if run.path else None}
    for day in range(len(run.path), run.this_chapter.days):
        lanes = {one for lane in lanes for one in open_lanes(run, day, lane)}
        found |= {(day, lane) for lane in lanes if lane is not None}
    return found


def place_at(run: Run, day: int, lane: int) -> Place:
    return run.places[day * LANES + lane]


def destination(run: Run, move: str) -> Place:
    """The place that a move such as "go 2" leads to."""
    return place_at(run, len(run.path), int(move[-1]) - 1)


def _kinds(run: Run) -> dict[Kind, int]:
    """The kinds of place that may be drawn next. A day repeats a kind only if it must."""
    seen = [one.kind for one in run.places]
    today = seen[len(seen) - len(seen) % LANES :]
    bag = {kind: n - seen.count(kind) for kind, n in run.this_chapter.places.items()}
    bag = {kind: n for kind, n in bag.items() if n > 0}
    if run.chapter == 0 and len(seen) < LANES:
        return {kind: n for kind, n in bag.items() if kind in _OPENERS} or bag
    return {kind: n for kind, n in bag.items() if kind not in today} or bag


def _rarest(run: Run, kind: str, known: Iterable[str]) -> list[str]:
    """The names that have been drawn least often in this run."""
    counts = {name: run.drawn.count(f"{kind} {name}") for name in known}
    fewest = min(counts.values())
    return [name for name, count in counts.items() if count == fewest]
