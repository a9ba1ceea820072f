"""The best play of Hero, by dynamic programming.

More lives and a stronger sword never hurt, and a fight without a kill never helps. So the one
real question is whether a monster that can be slain is worth its price.
"""

from math import inf

import numpy as np

from tiltyard.core.progress import Progress
from tiltyard.games.hero.solver.axes import Axes
from tiltyard.solving.arrays import Array, flat


def solve(axes: Axes, progress: Progress) -> memoryview:
    """The flat table, followed by the game's chance to win and its mean length."""
    solver = _solve_with_limit if axes.rules.turn_limit else _solve_without_limit
    return flat(np.append(*solver(axes, progress)))


def _solve_with_limit(axes: Axes, progress: Progress) -> list[Array]:
    """Solves a game with a turn limit backwards, along with its expected length."""
    rules = axes.rules
    table = np.zeros((rules.turn_limit + 1, *axes.shape))
    table[:, rules.kills] = 1
    turns = np.zeros(axes.shape)
    for turn in reversed(range(rules.turn_limit)):
        later, later_turns, turns = table[turn + 1], turns, np.zeros(axes.shape)
        for kills in range(min(rules.kills, turn + 1)):
            # Lives beyond what the remaining kills can cost make no difference.
            useful = (rules.kills - kills) * axes.wounds[-1] + 2
            both = np.stack(
                [later[kills : kills + 2, :, :useful], later_turns[kills : kills + 2, :, :useful]]
            )
            now = _one_turn(axes, both[:, 0], both[:, 1])
            now[1] += 1
            for target, source in zip((table[turn, kills], turns[kills]), now, strict=True):
                target[:, :useful], target[:, useful:] = source, source[:, -1:]
        progress(1 - turn / rules.turn_limit)
    start = axes.index(0, rules.attack, rules.lives)
    return [table, np.array([table[0][start], turns[start]])]


def _one_turn(axes: Axes, later: Array, after_a_kill: Array) -> Array:
    """Steps [(chance, turns), rank, lives] back a turn: the worth of waiting, plus each gain."""
    size = later.shape[-1]
    fights = np.zeros_like(later)
    for wound in axes.wounds:
        least = axes.least_lives(wound)
        gain = after_a_kill[..., least - wound : size - wound] - later[..., least:]
        gain *= gain[0] >= -1e-15  # On a tie the knight fights, which ends the game sooner.
        fights[..., least:] += gain
    padded = np.pad(later, ((0, 0), (0, 0), (0, axes.apples[-1])), mode="edge")
    apples = sum(padded[..., gain : gain + size] for gain in axes.apples) - len(axes.apples) * later
    better = np.triu(np.tile(axes.sword_chances, (len(axes.sword_chances), 1)), 1)
    swords = np.einsum("ab,tbl->tal", better, later) - better.sum(axis=1)[:, None] * later
    prey = np.array(axes.prey_chances)[:, None]
    now: Array = later + prey * fights + axes.apple_chance * apples + swords
    return now


def _solve_without_limit(axes: Axes, progress: Progress) -> list[Array]:
    """Solves a game without a turn limit. Waiting is safe, so this is a stopping problem: take the
    encounters that lead to fewer turns than waiting does. Positions are solved in waves, each
    needing only earlier ones; the unsolved are still inf, and so are never taken."""
    rules = axes.rules
    table = np.full(axes.shape, inf)
    table[rules.kills] = 0
    ranks, lives = (axis.ravel() for axis in np.indices(axes.shape[1:]))
    wave = ranks.max() - ranks - (lives - axes.most_lives) // axes.apples[0]
    order = np.argsort(wave, kind="stable")
    waves = np.split(order, np.flatnonzero(np.diff(wave[order])) + 1)
    wounds, apples = np.array(axes.wounds), np.array(axes.apples)
    least = np.array([axes.least_lives(wound) for wound in axes.wounds])
    for kills in reversed(range(rules.kills)):
        for done, members in enumerate(waves):
            rank, life = ranks[members, None], lives[members, None]
            slain = table[kills + 1, rank, np.maximum(life - wounds, 0)]
            fed = table[kills, rank, np.minimum(life + apples, axes.most_lives)]
            rearmed = table[kills][:, lives[members]].T
            chances = (
                np.take(axes.prey_chances, rank) * (life >= least),
                np.full(fed.shape, axes.apple_chance),
                np.broadcast_to(axes.sword_chances, rearmed.shape),
            )
            best = _best_stop(np.hstack([slain, fed, rearmed]), np.hstack(chances))
            table[kills, ranks[members], lives[members]] = best
            progress(1 - (kills + 1 - done / len(waves)) / rules.kills)
    turns = table[axes.index(0, rules.attack, rules.lives)]
    return [table, np.array([turns < inf, turns])]


def _best_stop(turns: Array, chances: Array) -> Array:
    """For each row, the fewest expected turns over all rules of the form "take the k best"."""
    turns = np.where(chances > 0, turns, inf)
    order = np.argsort(turns, axis=1)
    turns, chances = (np.take_along_axis(one, order, axis=1) for one in (turns, chances))
    chances = np.maximum(chances, 1e-300)  # Keeps 0 * inf from being NaN.
    by_rule = (1 + np.cumsum(turns * chances, axis=1)) / np.cumsum(chances, axis=1)
    return np.asarray(by_rule.min(axis=1))
