"""A bot's exact odds in Hero: the chance of every position is carried forward, turn by turn."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from tiltyard.bots.asking import Bot
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.games.hero.solver.answers import Box, Questioner
from tiltyard.games.hero.solver.axes import MAX_POSITIONS, Axes, span
from tiltyard.solving.arrays import Array
from tiltyard.solving.limits import check_size

MAX_TURNS = 1000
_NEGLIGIBLE = 1e-17
Knights = dict[int, Array]
"""By the knight's attack, the chance of each [kills, lives]."""


def bot_odds(rules: HeroRules, bot: Bot) -> tuple[float, float]:
    """The chance to win, and the mean number of turns."""
    play, win, turns = _BotsPlay(rules, bot), 0.0, 0.0
    knights = {rules.attack: np.zeros((rules.kills + 1, rules.lives + 1))}
    knights[rules.attack][0, rules.lives] = 1
    for turn in range(1, (rules.turn_limit or MAX_TURNS) + 1):
        turns += _total(knights)
        check_size(sum(table.size for table in knights.values()), MAX_POSITIONS // 10)
        knights, won = _still_playing(play.after_turn(turn, knights))
        win += won
        if _total(knights) < 1e-11:
            break
    if not rules.turn_limit and _total(knights) > 1e-9:
        raise Refusal(
            "{share}% of this bot's games last over {limit} turns; set a turn_limit",
            share=format(100 * _total(knights), ".3g"),
            limit=MAX_TURNS,
        )
    return min(win, 1.0), turns


def _total(knights: Knights) -> float:
    return float(sum(table.sum() for table in knights.values()))


def _still_playing(knights: Knights) -> tuple[Knights, float]:
    """Takes out those who have won, and the lives that are too unlikely to matter."""
    playing, won = {}, 0.0
    for attack, table in knights.items():
        won += float(table[-1].sum())
        table[-1] = 0
        if len(likely := np.flatnonzero(table.max(axis=0) > _NEGLIGIBLE)):
            playing[attack] = table[:, : likely[-1] + 1]
    return playing, won


class _BotsPlay:
    """Moves the knights' chances on by a turn, as the bot would play it."""

    def __init__(self, rules: HeroRules, bot: Bot) -> None:
        self._rules, self._axes = rules, Axes(rules)
        self._axes.check_solvable()
        self._ask = Questioner(Hero(rules), bot).ask
        self._weights = rules.monster_weight + rules.apple_weight + rules.sword_weight
        self._unasked: dict[int, list[Box]] = {}
        self._accepted: dict[int, list[tuple[Box, float | Forfeit]]] = defaultdict(list)

    def after_turn(self, turn: int, knights: Knights) -> Knights:
        axes = self._axes
        width = max(table.shape[1] for table in knights.values()) + axes.apples[-1]
        after: Knights = defaultdict(partial(np.zeros, (self._rules.kills + 1, width)))
        for attack, table in knights.items():
            size = table.shape[1]
            after[attack][:, :size] += table * (1 - axes.apple_chance * len(axes.apples))
            for gain in axes.apples:
                after[attack][:, gain : gain + size] += table * axes.apple_chance
            for box, share in self._choices(turn, attack, size):
                self._move(box, share, table, after)
        return after

    def _move(self, box: Box, share: float | Forfeit, table: Array, after: Knights) -> None:
        """Moves those who fight, or take the sword, from where they would have stayed."""
        rules, kills, lives = self._rules, box.ranges["kills"], box.ranges["lives"]
        rows, low, high = slice(kills.start, kills.stop), lives.start, min(lives.stop, len(table.T))
        if isinstance(share, Forfeit):
            if table[rows, low:high].sum() > 1e-12:  # Less than that may be only rounding.
                raise share
            return
        moved = table[rows, low:high] * (share * self._chance(box))
        after[box.attack][rows, low:high] -= moved
        if not box.is_fight:
            after[box.offer][rows, low:high] += moved
        elif (alive := max(self._axes.least_lives(box.offer), low)) < high:
            slain = rules.overcomes(box.attack, box.ranges["monster_lives"].start)
            rows = slice(kills.start + slain, kills.stop + slain)
            after[box.attack][rows, alive - box.offer : high - box.offer] += moved[:, alive - low :]

    def _chance(self, box: Box) -> float:
        rules = self._rules
        if not box.is_fight:
            return rules.sword_weight / self._weights / len(span(rules.sword_attack))
        kinds = len(span(rules.monster_lives)) * len(self._axes.wounds)
        return rules.monster_weight / self._weights * len(box.ranges["monster_lives"]) / kinds

    def _choices(self, turn: int, attack: int, size: int) -> list[tuple[Box, float | Forfeit]]:
        """Where the bot fights or takes on this turn. It is asked only as games get that far."""
        waiting = self._unasked[attack] if attack in self._unasked else list(self._boxes(attack))
        accepted = [one for one in self._accepted[attack] if turn in one[0].ranges["turn"]]
        later = []
        while waiting:
            box = waiting.pop()
            turns, kills, lives = (box.ranges[name] for name in ("turn", "kills", "lives"))
            if turns.start > turn or kills.start >= turn or lives.start >= size:
                later.append(box)
            elif turn in turns:
                box.ranges["turn"] = range(turn, turns.stop)
                corner, share = self._ask(box)
                waiting += box.without(corner)
                if share:
                    accepted.append((Box(attack, box.offer, corner), share))
        self._unasked[attack], self._accepted[attack] = later, accepted
        return accepted

    def _boxes(self, attack: int) -> Iterator[Box]:
        """Every choice that a knight with this attack can meet."""
        rules, turns = self._rules, self._rules.turn_limit or MAX_TURNS
        knight = {
            "turn": range(1, turns + 1),
            "kills": range(rules.kills),
            "lives": range(rules.lives + turns * self._axes.apples[-1] + 1),
        }
        monsters = span(rules.monster_lives)
        prey = sum(rules.overcomes(attack, lives) for lives in monsters)
        for lives in filter(None, (monsters[:prey], monsters[prey:])):
            for wound in self._axes.wounds:
                yield Box(attack, wound, {"monster_lives": lives, **knight})
        if rules.sword_weight:
            yield from (Box(attack, sword, dict(knight)) for sword in span(rules.sword_attack))
