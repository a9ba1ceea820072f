"""The choices outside a contest. Those that could only do harm are listed, but disabled."""

from typing import Literal

from tiltyard.games.campaign.rules import road, shop
from tiltyard.games.campaign.rules.journey import building_moves, lesson_price
from tiltyard.games.campaign.rules.parameters import DESPERATE, INN_HEALING, INN_PRICE
from tiltyard.games.campaign.rules.run import Run

DisabledReason = Literal["", "deadly", "late", "whole", "owned", "useless", "dear", "gambled"]


def menu(run: Run) -> dict[str, DisabledReason]:
    """Maps each move to why it is disabled. The order is fixed, so a number keeps its meaning."""
    match run.phase:
        case "strength" | "agility":
            return dict.fromkeys(building_moves(run.phase, run.build), "")
        case "road":
            return _on_the_road(run)
        case "town":
            return _in_town(run)
    return {"house": "", "decline": ""}


def overruns(run: Run, move: str) -> bool:
    """Whether the move takes a day that the knight cannot spare."""
    verb, _, name = move.partition(" ")
    if verb == "fight":
        return road.forecast(run, name).days - 1 > run.spare
    return verb in ("flee", "camp", "inn", "lesson", "tavern") and run.spare == 0


def _on_the_road(run: Run) -> dict[str, DisabledReason]:
    moves: dict[str, DisabledReason] = {
        f"fight {name}": "" if road.forecast(run, name).survival(run.lives) else "deadly"
        for name in run.sighted
    }
    moves |= {"flee": "", "camp": "whole" if run.lives == run.sheet.most_lives else ""}
    if run.super_game:  # Before that, running late leads to the offer of the Super Game.
        moves |= {
            move: "late" for move, reason in moves.items() if not reason and overruns(run, move)
        }
    return moves | {"flee": ""} if all(moves.values()) else moves


def _in_town(run: Run) -> dict[str, DisabledReason]:
    """The town's moves. All but the tourney use something up, so a stay cannot be endless."""
    moves = {
        f"buy {name}": _first(
            (name in run.kit, "owned"),
            (not shop.is_of_use(run, name), "useless"),
            (shop.price(run, name) > run.gold, "dear"),
        )
        for name in run.stock
    }
    moves["inn"] = _first(
        (not run.healing(INN_HEALING), "whole"),
        (overruns(run, "inn"), "late"),
        (run.price(INN_PRICE) > run.gold, "dear"),
    )
    moves["lesson"] = _first(
        (overruns(run, "lesson"), "late"), (lesson_price(run) > run.gold, "dear")
    )
    moves["tavern"] = _first(
        (run.gambled, "gambled"), (overruns(run, "tavern"), "late"), (not run.gold, "dear")
    )
    moves["tourney"] = ""
    if not run.super_game and (run.spare <= DESPERATE or not run.gold):
        moves["house"] = ""
    return moves


def _first(*reasons: tuple[bool, DisabledReason]) -> DisabledReason:
    return next((reason for applies, reason in reasons if applies), "")
