"""The parts of the saga's view that follow from a run alone."""

from tiltyard.games.saga import view
from tiltyard.games.saga.rules import maps
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import LANES, Run
from tiltyard.games.saga.text import chances, places, standing
from tiltyard.games.saga.text.names import Names, kind
from tiltyard.i18n.language import _
from tiltyard.session.screen import Gauge
from tiltyard.session.view import Meter


def item(names: Names, run: Run, key: str) -> view.Item:
    found = run.content.items[key]
    return view.Item(key, found.slot, names.item(key), found.weight)


def rival(run: Run, key: str) -> view.Rival:
    found = run.content.rival(key)
    return view.Rival(key, found.colours, found.head)


def knight(names: Names, run: Run, duel: DuelState | None) -> view.Knight:
    sheet, found = run.sheet, chances.standing(names, run, duel)
    return view.Knight(
        lives=Meter(run.lives, sheet.most_lives),
        might=Meter(run.might, sheet.most_might),
        gold=run.gold,
        load=Meter(sheet.load, sheet.effects.capacity),
        is_overloaded=sheet.overload > 0,
        kit=[item(names, run, key) for key in run.kit],
        odds=[Gauge(one.short, chances.in_words(one, True), one.share, "purple") for one in found],
    )


def scene(names: Names, run: Run) -> view.Scene:
    """The scene outside a contest and the armourer's shop."""
    story = standing.preface(names, run)
    match run.phase:
        case "map":
            return _map(names, run)
        case "strength" | "agility":
            return view.Champion(rival(run, run.champion), story, "champion")
        case "wager":
            return view.Champion(rival(run, run.rival), story, "wager")
        case "reward":
            return view.Reward(story)
        case "event":
            is_camp = run.place.kind == "camp"
            return view.Encounter("camp" if is_camp else "event", run.place.name, story)
        case "loot":
            return view.Loot(item(names, run, run.pending), story)
    return view.House("plea", story)


def _map(names: Names, run: Run) -> view.Map:
    ahead, today = places.reachable(run), len(run.path)
    keys = {lane: str(n) for n, lane in enumerate(maps.next_lanes(run), 1)} if ahead else {}

    def shown(day: int, lane: int) -> view.Place:
        place = maps.place_at(run, day, lane)
        exits = maps.onward(run, day, lane) if day < len(run.roads) else [0]
        key, label = keys.get(lane, "") if day == today else "", places.label(names, place)
        return view.Place(*place, label, kind(place.kind), exits, key, (day, lane) in ahead)

    host = places.town_rival(run)
    label = f"{names.town(run)}: {names.rival(run, host)}"
    town = view.Place("town", host, "", label, _("town"), (), "" if ahead else "1", True)
    days = range(today, run.this_chapter.days)
    return view.Map([*([shown(day, lane) for lane in range(LANES)] for day in days), [town]])
