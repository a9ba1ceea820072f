"""A trial of a bot on the standard library: fights against every style, graded by the coach."""

from collections import Counter, deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tiltyard.core.advice import Advice
from tiltyard.core.game import Player, Result
from tiltyard.core.match import Match
from tiltyard.core.progress import Progress
from tiltyard.games.duel.bots import BotStrategy
from tiltyard.games.duel.rules.game import Duel, DuelView

FIGHTS = 20  # The bot fights each foe so many times.
MAX_ROUNDS = 200  # A longer stand-off counts as a draw.


class Fight(NamedTuple):
    seed: int
    moves: tuple[str, ...]
    result: Result
    errors: float  # The bot's moves gave away so much of the chance to win.


class Slip(NamedTuple):
    """One move at one pair of staminas, with the position in which it cost the most."""

    move: str
    view: DuelView
    advice: Advice
    times: int
    total_cost: float


class Trial:
    """The bot has the first seat. Fights are cut short at MAX_ROUNDS, but the foes and the coach
    play by `game`'s own limit: solving for a near one would take minutes."""

    def __init__(
        self,
        game: Duel,
        strategy: BotStrategy,
        foes: Mapping[str, Player],
        advise: Callable[[DuelView], Advice],
    ) -> None:
        self.game = Duel(replace(game.rules, round_limit=MAX_ROUNDS), game.builds)
        self.bot, self._advise = strategy.bot, cache(advise)
        self._unfinished = deque(
            (name, Match(self.game, seed, {0: strategy, 1: foe}))
            for name, foe in foes.items()
            for seed in range(FIGHTS)
        )
        self._fights: dict[str, list[Fight]] = {name: [] for name in foes}
        self._errors = 0.0  # This sums the errors of the fight under way.
        self._slips: dict[tuple[int, int, str], Slip] = {}

    def finish(self, progress: Progress) -> None:
        """Plays the remaining fights, and raises the bot's forfeit. In the browser, waiting for the
        bot's answer interrupts this; the next call goes on from the same move."""
        while self._unfinished:
            name, match = self._unfinished[0]
            for step in match.advance():
                if step.mover == 0:
                    self._errors += self._cost_of(self.game.view(step.before, 0), step.move)
            if match.forfeit:
                raise match.forfeit
            assert match.outcome
            fight = Fight(match.seed, tuple(match.moves), match.outcome.result, self._errors)
            self._fights[name].append(fight)
            self._unfinished.popleft()
            self._errors = 0.0
            progress(1 - len(self._unfinished) / (FIGHTS * len(self._fights)))

    def tally(self, foe: str) -> Counter[Result]:
        return Counter(fight.result for fight in self._fights[foe])

    def worst_fight(self, foe: str) -> Fight:
        """Of the losses, if there are any, the one that the bot played worst."""
        return max(self._fights[foe], key=lambda one: (one.result == "loss", one.errors))

    def worst_slips(self, count: int) -> list[Slip]:
        return sorted(self._slips.values(), key=lambda slip: -slip.total_cost)[:count]

    def _cost_of(self, view: DuelView, move: str) -> float:
        """The coach is asked without the past rounds, so that its advice can be cached."""
        advice = self._advise(view._replace(rounds=0, recent=()))
        if (cost := advice.options[move].cost) > 1e-4:
            key = (view.me.stamina, view.foe.stamina, move)
            slip = self._slips.get(key) or Slip(move, view, advice, 0, 0)
            if cost > slip.advice.options[move].cost:
                slip = slip._replace(view=view, advice=advice)
            total = slip.total_cost + cost
            self._slips[key] = slip._replace(times=slip.times + 1, total_cost=total)
        return cost
