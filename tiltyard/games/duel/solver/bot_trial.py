"""A trial of a bot on the standard library: fights against every style, graded by the coach."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tiltyard.core.advice import Advice
from tiltyard.core.game import Player, Result
from tiltyard.core.match import Match
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.game import Duel, DuelView

FIGHTS = 20  # against each foe
MAX_ROUNDS = 200  # A longer stand-off counts as a draw.


class Fight(NamedTuple):
    seed: int
    moves: tuple[str, ...]
    result: Result
    errors: float  # the chance to win that the bot's moves gave away


class Slip(NamedTuple):
    """One move at one pair of staminas, with the position in which it cost the most."""

    move: str
    view: DuelView
    advice: Advice
    times: int
    total_cost: float


class Trial(NamedTuple):
    fights: Mapping[str, list[Fight]]  # by foe
    slips: list[Slip]  # the costliest first

    def tally(self, foe: str) -> Counter[Result]:
        return Counter(fight.result for fight in self.fights[foe])

    def worst_fight(self, foe: str) -> Fight:
        """Of the losses, if there are any, the one that the bot played worst."""
        return max(self.fights[foe], key=lambda one: (one.result == "loss", one.errors))


def try_bot(
    game: Duel,
    bot: Player,
    foes: Mapping[str, Player],
    advise: Callable[[DuelView], Advice],
    progress: Progress,
) -> Trial:
    """The bot has the first seat. If it forfeits, that is raised."""
    fights: dict[str, list[Fight]] = {name: [] for name in foes}
    advised: dict[Any, Advice] = {}
    slips: dict[Any, Slip] = {}

    def cost_of(view: DuelView, move: str) -> float:
        if (position := (view.me, view.foe)) not in advised:
            advised[position] = advise(view)
        advice = advised[position]
        if (cost := advice.options[move].cost) > 1e-4:
            key = (view.me.stamina, view.foe.stamina, move)
            slip = slips.get(key) or Slip(move, view, advice, 0, 0)
            if cost > slip.advice.options[move].cost:
                slip = slip._replace(view=view, advice=advice)
            slips[key] = slip._replace(times=slip.times + 1, total_cost=slip.total_cost + cost)
        return cost

    for done, (name, foe) in enumerate(foes.items()):
        for seed in range(FIGHTS):
            match = Match(game, seed, {0: bot, 1: foe})
            own = (step for step in match.advance() if step.mover == 0)
            errors = sum(cost_of(game.view(step.before, 0), step.move) for step in own)
            if match.forfeit:
                raise match.forfeit
            assert match.outcome
            fights[name].append(Fight(seed, tuple(match.moves), match.outcome.result, errors))
            progress((done + (seed + 1) / FIGHTS) / len(foes))
    return Trial(fights, sorted(slips.values(), key=lambda slip: -slip.total_cost))
