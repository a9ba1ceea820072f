"""The map on screen, from where the knight stands to the town."""

from tiltyard.games.saga import art
from tiltyard.games.saga.rules import maps
from tiltyard.games.saga.rules.run import LANES, Run
from tiltyard.games.saga.text import places
from tiltyard.games.saga.text.names import Names, kind
from tiltyard.i18n.language import _
from tiltyard.session.screen import Colour, Stop

_SIGNS: dict[str, tuple[str, Colour]] = {
    "monster": ("x", "green"),
    "guardian": ("!", "red"),
    "rival": ("†", "purple"),
    "event": ("?", "blue"),
    "camp": ("▲", "orange"),
    "armourer": ("$", "gold"),
    "tavern": ("♠", "gold"),
}


def route(names: Names, run: Run) -> list[list[Stop]]:
    ahead, today = places.reachable(run), len(run.path)
    keys = {lane: str(n) for n, lane in enumerate(maps.next_lanes(run), 1)} if ahead else {}

    def stop(day: int, lane: int) -> Stop:
        place, is_open = maps.place_at(run, day, lane), (day, lane) in ahead
        exits = maps.onward(run, day, lane) if day < len(run.roads) else [0]
        key = keys.get(lane, "") if day == today else ""
        label, sprite = places.label(names, place), art.PLACES[place.kind]
        return Stop(label, kind(place.kind), sprite, *_SIGNS[place.kind], exits, key, is_open)

    label = f"{names.town(run)}: {names.rival(run, places.town_rival(run))}"
    town = Stop(label, _("town"), art.PLACES["town"], "■", "gold", (), "" if ahead else "1", True)
    return [
        *(
            [stop(day, lane) for lane in range(LANES)]
            for day in range(today, run.this_chapter.days)
        ),
        [town],
    ]
