"""Minimising over a grid with CMA-ES, which needs no gradient and bears a rough landscape."""

from collections.abc import Callable, Sequence

import numpy as np
from cmaes import CMA

from tiltyard.core.chance import dice
from tiltyard.solving.arrays import Array


def minimise(
    losses: Callable[[Array], Sequence[float] | Array],
    sizes: Sequence[int],
    population: int,
    generations: int,
    seed: object,
) -> tuple[float, Array]:
    """The least loss that was met, and its point. Each coordinate counts from 0 to below its
    size, and `losses` takes a whole generation of points."""
    last, best = np.array(sizes) - 1, (np.inf, np.zeros(len(sizes), int))
    search = CMA(
        np.full(len(sizes), 0.5),
        0.3,
        seed=dice(0, seed).getrandbits(32),
        population_size=population,
    )
    for _generation in range(generations if last.any() else 1):
        asked = np.array([search.ask() for _member in range(population)])
        inside = asked.clip(0, 1)
        points = np.rint(inside * last).astype(int)
        found = np.asarray(losses(points))
        if found.min() < best[0]:
            best = float(found.min()), points[found.argmin()]
        strayed = ((asked - inside) ** 2).sum(axis=1)  # This draws the search back into the box.
        search.tell(list(zip(asked, np.minimum(found, 1e9) + strayed, strict=True)))
    return best
