"""Advances a fight's whole distribution round by round, which handles the round limit exactly."""

from typing import NamedTuple

import numpy as np

from tiltyard.games.duel.solver.kernels.layer import Moves
from tiltyard.solving.arrays import Array

_NEGLIGIBLE = 1e-19  # A layer with less chance than this is dropped.


class Spread(NamedTuple):
    """The chance of each position at one moment, and its sums by layer and by staminas."""

    positions: Array
    layers: Array
    staminas: Array


def play_round(
    moves: Moves, first_mix: Array, second_mix: Array, now: Spread, then: Spread
) -> None:
    """Moves the chances from `now` into `then`, leaving zeros. Finished fights land in row or
    column 0 of its layers."""
    following, odds, wounds = moves.following, moves.odds, moves.wounds
    (mass, layer_mass, _), size, flow = now, len(following), np.zeros((4, 4))
    then.staminas[:] = 0
    for i in range(1, mass.shape[0]):
        for j in range(1, mass.shape[1]):
            if layer_mass[i, j] == 0:
                continue
            matters = layer_mass[i, j] > _NEGLIGIBLE
            layer_mass[i, j] = 0.0
            x = first_mix[min(i, first_mix.shape[0] - 1), min(j, first_mix.shape[1] - 1)]
            y = second_mix[min(i, second_mix.shape[0] - 1), min(j, second_mix.shape[1] - 1)]
            for s in range(size):
                here, mass[i, j, s] = mass[i, j, s], 0.0
                if here < _NEGLIGIBLE / size or not matters:
                    continue
                for a in range(4):
                    if x[s, a] > 0:
                        for b in range(4):
                            if y[s, b] > 0:
                                chance, to = here * x[s, a] * y[s, b], following[s, a, b]
                                flow[a, b] += chance
                                then.staminas[to] += chance
                                for k in range(odds.shape[2]):
                                    left = max(i - wounds[a, b, k, 0], 0)
                                    right = max(j - wounds[a, b, k, 1], 0)
                                    then.positions[left, right, to] += chance * odds[a, b, k]
            for a in range(4):
                for b in range(4):
                    for k in range(odds.shape[2]):
                        left = max(i - wounds[a, b, k, 0], 0)
                        right = max(j - wounds[a, b, k, 1], 0)
                        then.layers[left, right] += flow[a, b] * odds[a, b, k]
                    flow[a, b] = 0.0
