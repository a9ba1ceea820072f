"""The parts of the saga's view that follow from a run alone."""

from tiltyard.games.saga import view
from tiltyard.games.saga.rules import maps
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import LANES, Run
from tiltyard.games.saga.text import chances, places, standing
from tiltyard.games.saga.text.names import Names, kind
from tiltyard.i18n.language import _
from tiltyard.session.view import Meter


def rival(names: Names, run: Run, key: str) -> view.Rival:
    found = run.content.rival(key)
    return view.Rival(key, names.rival(run, key), found.colours, found.head)


def knight(names: Names, run: Run, duel: DuelState | None) -> view.Knight:
    sheet = run.sheet
    return view.Knight(
        lives=Meter(run.lives, sheet.most_lives),
        might=Meter(run.might, sheet.most_might),
        gold=run.gold,
        load=Meter(sheet.load, sheet.effects.capacity),
        is_overloaded=sheet.overload > 0,
        kit=[names.thing(run, "items", key) for key in run.kit],
        odds=chances.standing(names, run, duel, is_short=True),
    )


def scene(names: Names, run: Run) -> view.Scene:
    """The scene outside a contest and the armourer's shop."""
    story = standing.preface(names, run)
    match run.phase:
        case "map":
            return _map(names, run)
        case "strength" | "agility":
            return view.Champion(rival(names, run, run.champion), story, "champion")
        case "wager":
            return view.Champion(rival(names, run, run.rival), story, "wager")
        case "reward":
            return view.Reward(story, not run.route)
        case "event":
            is_camp = run.place.kind == "camp"
            return view.Encounter("camp" if is_camp else "event", run.place.name, story)
        case "loot":
            return view.Loot(names.thing(run, "items", run.pending), story)
    return view.House("plea", story)


def _map(names: Names, run: Run) -> view.Map:
    ahead, today = maps.reachable(run), len(run.path)
    keys = {lane: str(n) for n, lane in enumerate(maps.next_lanes(run), 1)} if ahead else {}

    def shown(day: int, lane: int) -> view.Place:
        place = maps.place_at(run, day, lane)
        exits = maps.onward(run, day, lane) if day < len(run.roads) else [0]
        return view.Place(
            kind=place.kind,
            id=place.name,
            name=names.place(place),
            kind_name=kind(place.kind),
            about=places.about(names, run, place),
            monster=names.thing(run, "monsters", place.name) if place.is_fight else None,
            rival=rival(names, run, place.name) if place.kind == "rival" else None,
            prize=names.thing(run, "items", place.prize) if place.prize else None,
            exits=exits,
            key=keys.get(lane, "") if day == today else "",
            is_in_reach=(day, lane) in ahead,
        )

    host = rival(names, run, run.town_rival)
    name, about = f"{names.town(run)}: {host.name}", _("an armourer, and then the tourney")
    key = "" if ahead else "1"
    town = view.Place("town", run.chapter_name, name, _("town"), about, None, host, None, (), key)
    days = ([shown(day, lane) for lane in range(LANES)] for day in range(run.this_chapter.days))
    return view.Map([*days, [town]], run.path)
