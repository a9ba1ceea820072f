"""The choices outside a duel or a game of cards. Those that cannot be made are listed too."""

from typing import Literal

from tiltyard.games.saga.rules import fights, kit, maps, rewards
from tiltyard.games.saga.rules.builds import building_moves
from tiltyard.games.saga.rules.content import Option, Result
from tiltyard.games.saga.rules.run import Run

DisabledReason = Literal["", "owned", "sold", "dear", "weak", "spent"]


def menu(run: Run) -> dict[str, DisabledReason]:
    """Maps each move to why it is disabled."""
    match run.phase:
        case "strength" | "agility":
            return dict.fromkeys(building_moves(run.phase, run.build), "")
        case "map" if len(run.path) == run.this_chapter.days:
            return {"town": ""}
        case "map":
            return {f"go {lane + 1}": "" for lane in maps.next_lanes(run)}
        case "fight":
            able = fights.tactics(run.might)
            return {one: "" if one in able else "spent" for one in fights.TACTICS}
        case "event":
            moves = {
                f"choose {key}": _why_not_choose(run, one) for key, one in run.event.choices.items()
            }
            # A knight who can afford nothing takes the last choice, and pays what he can.
            return moves | {list(moves)[-1]: ""} if all(moves.values()) else moves
        case "loot":
            return {"take": "", "pass": ""}
        case "reward":
            return dict.fromkeys([*rewards.claims(run), "pass"], "")
        case "wager":
            return dict.fromkeys(["fair", *(f"wager {n + 1}" for n in range(len(run.wagers)))], "")
        case "armourer":
            wares = {f"buy {name}": _why_not_buy(run, name) for name in run.stock}
            return wares | dict.fromkeys([*(f"sell {name}" for name in run.kit), "onward"], "")
    return {"house": "", "decline": ""}


def success(run: Run, option: Option) -> int:
    """The chance, in per cent, that the choice goes well."""
    bonus: int = 10 * getattr(run.effects, option.test) if option.test else 0
    return min(max(option.chance + bonus, 0), 100)


def results(run: Run, option: Option) -> list[tuple[float, Result]]:
    """The results that the choice can have, each with its chance."""
    luck = success(run, option) / 100
    return [pair for pair in ((luck, option.then), (1 - luck, option.otherwise)) if pair[0]]


def _why_not_buy(run: Run, name: str) -> DisabledReason:
    if name in run.withdrawn:
        return "sold"
    return "owned" if name in run.kit else "dear" if kit.to_pay(run, name) > run.gold else ""


def _why_not_choose(run: Run, option: Option) -> DisabledReason:
    if run.gold + min(option.then.gold, option.otherwise.gold) < 0:
        return "dear"
    if run.might + option.then.might < 0:
        return "spent"
    return "weak" if run.lives + min(option.then.lives, option.otherwise.lives) <= 0 else ""
