"""What a bot sees of the saga: all that the screen shows, in plain values."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.rules import UNIT
from tiltyard.games.saga.rules import atlas, bouts, fights, kit, odds
from tiltyard.games.saga.rules.content import Content
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import LANES, Run


class CampaignView(NamedTuple):
    legal_moves: tuple[str, ...]
    phase: str
    chapter: int
    day: int
    lane: int
    build: tuple[int, int, int]
    lives: int
    gold: int
    heaves: int
    kit: tuple[str, ...]
    effects: Mapping[str, int]
    champion: str
    champion_chance: float
    map: list[list[dict[str, Any]]]
    here: Mapping[str, Any]
    content: Mapping[str, Any]

    def _position(self) -> Refusal:
        return Refusal("chapter {chapter}, day {day}", chapter=self.chapter, day=self.day)


def view_of(view: SagaView) -> CampaignView:
    run = view.run
    return CampaignView(
        view.legal_moves,
        run.phase,
        run.chapter + 1,
        len(run.path),
        run.path[-1] + 1 if run.path else 0,
        (run.build.strength, run.build.agility, run.build.endurance),
        *(run.lives, run.gold, run.heaves, run.kit),
        run.effects._asdict(),
        run.champion,
        odds.champion_chance(run, view.bout) if run.build.endurance else 0.0,
        [
            [_place(run, day, lane) for lane in range(LANES)]
            for day in range(len(run.places) // LANES)
        ],
        _here(view),
        _plain_content(run.content),
    )


def _place(run: Run, day: int, lane: int) -> dict[str, Any]:
    lanes = atlas.open_lanes(run, day + 1, lane) if day < len(run.roads) else []
    return atlas.place_at(run, day, lane)._asdict() | {"leads_to": [one + 1 for one in lanes]}


def _here(view: SagaView) -> dict[str, Any]:
    run = view.run
    if bout := view.bout:
        return {
            "rival": run.rival,
            "health": tuple(one // UNIT for one in bout.duel.health),
            "stamina": tuple(one // UNIT for one in bout.duel.stamina),
            "tell": bout.tell,
            "deeds": odds.deed_shares(bouts.bout(run, run.rival), bout),
        }
    if cards := view.cards:
        gambler = run.place.name if run.phase == "tavern" else ""
        return {"gambler": gambler, "deck": cards.table.deck, "hand": cards.hand, "seen": view.seen}
    match run.phase:
        case "fight" if run.fight:
            name, lives, turn = run.fight
            return {"monster": name, "lives": lives, "bite": fights.hunt(run, name).bite(turn)}
        case "event":
            return {"kind": run.place.kind, "name": run.place.name}
        case "loot":
            return {"item": run.pending}
        case "armourer":
            return {
                "prices": {name: kit.to_pay(run, name) for name in run.stock if name not in run.kit}
            }
    return {}


@lru_cache(maxsize=4)
def _plain_content(content: Content) -> Mapping[str, Any]:
    def plain(value: Any) -> Any:
        if hasattr(value, "_asdict"):
            is_effects = hasattr(value, "times")  # Only the effects that are there are listed.
            return {
                key: plain(one) for key, one in value._asdict().items() if one or not is_effects
            }
        return {key: plain(one) for key, one in value.items()} if isinstance(value, dict) else value

    return {section: plain(value) for section, value in vars(content).items()}
