"""The knight's chances in the duels ahead, and what each choice would make of them."""

from typing import NamedTuple

from tiltyard.games.saga.rules import journey, kit, menu, odds, rewards
from tiltyard.games.saga.rules.builds import with_agility
from tiltyard.games.saga.rules.run import Run

Knights = list[tuple[float, Run]]
"""Each knight that he may become, with the chance of that."""


class Outlook(NamedTuple):
    knights: Knights

    @property
    def crown(self) -> float:
        """The chance against the champion, if that duel began now."""
        return sum(share * odds.champion_chance(one) for share, one in self.knights)

    def against(self, rival: str) -> float:
        return sum(share * odds.chance_against(one, rival) for share, one in self.knights)


def next_host(run: Run) -> str:
    """The rival of the tourney ahead. There is none if that is over, or is the champion's."""
    is_over = run.in_town and run.phase in ("loot", "reward", "wager", "duel")
    return "" if is_over else run.host


def after(run: Run, move: str) -> Outlook:
    """The outlook after a choice of a build, of gear, of a reward or in an encounter."""
    verb, _space, what = move.partition(" ")
    match verb:
        case "agility":
            run = journey.knighted(run, with_agility(run.build, int(what)))
        case "buy" | "take":
            run = kit.taken(run, what or run.pending)
        case "sell":
            run = kit.sold(run, what)
        case "claim":
            run = rewards.claimed(run, *what.split())
        case "choose":
            results = menu.results(run, run.event.choices[what])
            knights = ((share, journey.resulting(run, one), one.item) for share, one in results)
            return Outlook([(n, kit.taken(one, item) if item else one) for n, one, item in knights])
    return Outlook([(1, run)])
