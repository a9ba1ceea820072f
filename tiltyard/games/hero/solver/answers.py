"""A bot's answers in Hero, by boxes of positions. A siege has billions, too many to ask singly."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from tiltyard.bots.asking import THROWS_DICE, WAVERS, Bot, BotFunction, forfeit
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.games.hero.bots import HeroView, view_of
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.rules.parameters import Monster
from tiltyard.games.hero.solver.traced import Ranges, Traced

MAX_QUESTIONS = 1_000_000
MAX_A_TURN = 50_000  # This limits the mean, so that a hopeless case is refused early.


class Box(NamedTuple):
    """Positions with one attack of the knight's, before a sword or a monster with one attack."""

    attack: int
    offer: int  # This is the sword's attack, or the monster's.
    ranges: Ranges  # They are of turn, kills and lives, and for a monster of monster_lives too.

    @property
    def is_fight(self) -> bool:
        return "monster_lives" in self.ranges

    def without(self, corner: Ranges) -> Iterator["Box"]:
        """The rest of the box, less a part that begins at its first position."""
        ranges = self.ranges
        for name, span in self.ranges.items():
            if beyond := span[len(corner[name]) :]:
                yield Box(self.attack, self.offer, ranges | {name: beyond})
                ranges = ranges | {name: corner[name]}


class Questioner:
    def __init__(self, game: Hero, bot: Bot) -> None:
        self._game, self._bot, self._asked = game, BotFunction(bot), 0
        self._dice = random.getstate()

    def ask(self, box: Box) -> tuple[Ranges, float | Forfeit]:
        """The bot's chance to fight or take at the box's first position, and how far that holds."""
        self._asked += 1
        if self._asked > (limit := min(MAX_QUESTIONS, MAX_A_TURN * box.ranges["turn"].start)):
            raise Refusal(
                "this bot tells over {limit} kinds of position apart, too many for exact odds; "
                "narrow the rules, or sample games with play()",
                limit=limit,
            )
        ranges = dict(box.ranges)
        traced = self._answer(box, {name: Traced(ranges, name) for name in ranges})
        first, last = ({name: span[end] for name, span in ranges.items()} for end in (0, -1))
        answer = self._answer(box, first)
        if random.getstate() != self._dice:
            raise forfeit(self._bot.name, self._view(box, first), Refusal(THROWS_DICE))
        if _agree(traced, answer) and _agree(answer, self._answer(box, last)):
            return dict(ranges), answer
        # The bot did something that cannot be traced, or it has a memory.
        if not _agree(answer, self._answer(box, first)):
            raise forfeit(self._bot.name, self._view(box, first), Refusal(WAVERS))
        return {name: span[:1] for name, span in ranges.items()}, answer

    def _answer(self, box: Box, numbers: dict[str, Any]) -> float | Forfeit:
        """Asks the bot. Its failure is returned, not raised, as no game may reach this position."""
        view = self._view(box, numbers)
        try:
            [weights] = self._bot.ask([view])
        except Forfeit as failure:
            return failure
        return weights.get(view.legal_moves[0], 0) / sum(weights.values())

    def _view(self, box: Box, numbers: dict[str, Any]) -> HeroView:
        knight = numbers["lives"], box.attack, numbers["kills"], numbers["turn"]
        if box.is_fight:
            state = HeroState(*knight, "fight?", Monster(numbers["monster_lives"], box.offer))
        else:
            state = HeroState(*knight, "take?", sword=box.offer)
        return view_of(self._game, state)


def _agree(one: float | Forfeit, other: float | Forfeit) -> bool:
    if isinstance(one, Forfeit) and isinstance(other, Forfeit):
        return type(one.__cause__) is type(other.__cause__)
    return one == other
