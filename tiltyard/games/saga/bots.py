"""What a bot sees of the saga: all that the screen shows, in plain values."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.games.saga.rules import duels, fights, kit, maps, odds
from tiltyard.games.saga.rules.content import Content
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.game import SagaView
from tiltyard.games.saga.rules.run import LANES, Run


class CampaignView(NamedTuple):
    legal_moves: tuple[str, ...]
    phase: str
    rung: int
    chapter: int
    day: int
    lane: int
    build: tuple[int, int, int]
    lives: int
    gold: int
    might: int
    kit: tuple[str, ...]
    effects: Mapping[str, int]
    debt: str
    town_rival: str
    champion: str
    champion_chance: float
    map: list[list[dict[str, Any]]]
    here: Mapping[str, Any]
    content: Mapping[str, Any]
    learnt: tuple[str, ...]

    def _notation(self) -> str:
        return "|".join(map(re.escape, self.legal_moves)) + (
            r"|(strength|agility|go|bet|wager) \d+|(choose|buy|sell|throw|swap|pay) \w+|claim .+"
            "|town|onward|take|pass|fair|hit|heave|guard|flee|strike|half|block|rest|house|decline"
            "|round|leave|keep"
        )

    def _position(self) -> Refusal:
        return Refusal("chapter {chapter}, day {day}", chapter=self.chapter, day=self.day)


def view_of(view: SagaView) -> CampaignView:
    run, days = view.run, range(len(view.run.places) // LANES)
    return CampaignView(
        view.legal_moves,
        run.phase,
        run.rung,
        run.chapter + 1,
        len(run.path),
        run.path[-1] + 1 if run.path else 0,
        (run.build.strength, run.build.agility, run.build.endurance),
        *(run.lives, run.gold, run.might, run.kit),
        run.effects._asdict(),
        run.debt or "",
        run.town_rival,
        run.champion,
        odds.champion_chance(run, view.duel) if run.build.endurance else 0.0,
        [[_place(run, day, lane) for lane in range(LANES)] for day in days],
        _here(view),
        _plain_content(run.content),
        run.learnt,
    )


def _place(run: Run, day: int, lane: int) -> dict[str, Any]:
    lanes = maps.exits(run, day, lane)
    return maps.place_at(run, day, lane)._asdict() | {"leads_to": [one + 1 for one in lanes]}


def _here(view: SagaView) -> dict[str, Any]:
    run = view.run
    if duel := view.duel:
        terms, (knight, rival, *_rest) = duels.terms_of(run, run.rival), duel.stance
        (mine, his), deeds = terms.moves(duel), dict[str, float]()
        for deed, share in terms.likely_deeds(duel).items():
            deeds[his[deed].kind] = deeds.get(his[deed].kind, 0) + share
        return {
            "rival": run.rival,
            "health": duel.health,
            "stamina": (knight.stamina, rival.stamina),
            "tell": his[duel.tell].kind,
            "deeds": deeds,
            "shown": (duel.tell, duel.coming),
            "like": {name: one.kind for name, one in (mine | his).items()},
        }
    if cards := view.cards:
        gambler = run.place.name if run.phase == "tavern" else ""
        table = {key: getattr(cards.table, key) for key in ("deck", "chips", "stake", "tied")}
        return {"gambler": gambler, "hand": cards.hand, "seen": view.seen, **table}
    match run.phase:
        case "fight" if run.fight:
            fight, lives, turn = fights.under_way(run)
            return {"monster": run.fight.monster, "lives": lives, "bites": fight.shown_bites(turn)}
        case "event":
            return {"kind": run.place.kind, "name": run.place.name}
        case "loot":
            return {"item": run.pending}
        case "wager":
            return {"rival": run.rival, "wagers": [one._asdict() for one in run.wagers]}
        case "armourer":
            wares = (name for name in run.stock if name not in run.kit)
            prices = {name: kit.to_pay(run, name) for name in wares}
            return {"prices": prices, "in_town": run.in_town}
    return {}


@lru_cache(maxsize=4)
def _plain_content(content: Content) -> Mapping[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, Effects):
            return {name: amount for name, amount in value._asdict().items() if amount}
        value = value._asdict() if hasattr(value, "_asdict") else value
        return {key: plain(one) for key, one in value.items()} if isinstance(value, dict) else value

    return {section: plain(value) for section, value in vars(content).items()}
