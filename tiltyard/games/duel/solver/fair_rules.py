"""The search for rules under which the builds are even.

It has two levels. The outer one tries values of the rules' keys, and each of those must be solved.
The inner one then picks the builds' healths, which only reads that solution.
"""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np
from cmaes import CMA

from tiltyard.core.chance import dice
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.ranges import HEALTHS, Ranges
from tiltyard.games.duel.solver.balance import EVEN
from tiltyard.games.duel.solver.handicaps import handicaps
from tiltyard.solving.arrays import Array
from tiltyard.solving.workers import cores, in_processes

_POPULATION = 4  # So many rule sets are tried at a time, whatever the number of cores.
_GENERATIONS = 3  # Each key that is varied adds so many.
_HEALTH_SEARCHES = 2


_GOALS = np.array((0.275, 0.049, 0.245, 0.095))
"""The search has a goal for each of four faults: a pair's lead over a half, a build's mean lead or
lag, the share of uneven pairs, and a build's lag against the equilibrium choice."""
_WEIGHTS = np.array((0.6, 1, 0.1, 0.3))
_PENALTIES = np.array((3, 10, 3, 5))  # Going past a goal costs so much.


class Trial(NamedTuple):
    loss: float
    values: dict[str, Any]  # It changes these keys of the rules.
    refusal: Refusal | None = None


def fair_rules(
    rules: DuelRules, ranges: Ranges, seed: int, jobs: int | None, progress: Progress
) -> DuelRules:
    keys = {key: values for key, values in ranges.items() if key != HEALTHS}
    generations, jobs = _GENERATIONS * len(keys), jobs or cores()
    tried: dict[tuple[int, ...], Trial] = {}
    begun = 0

    def losses(points: Array) -> list[float]:
        nonlocal begun
        wanted = list(map(tuple, points.tolist()))
        fresh = [point for point in dict.fromkeys(wanted) if point not in tried]
        workers = min(jobs, _POPULATION)
        threads = max(jobs // max(min(workers, len(fresh)), 1), 1)
        changes = ({key: keys[key][at] for key, at in zip(keys, one, strict=True)} for one in fresh)
        tasks = ((rules, one, ranges.get(HEALTHS), seed, threads) for one in changes)
        for done, trial in enumerate(in_processes(_try, tasks, workers)):
            tried[fresh[done]] = trial
            progress((begun + (done + 1) / len(fresh)) / generations)
        begun += 1
        return [tried[point].loss for point in wanted]

    if keys:
        _minimise(losses, list(map(len, keys.values())), _POPULATION, generations, seed)
    else:
        tried[()] = _try(rules, {}, ranges[HEALTHS], seed, jobs)
    best = min(tried.values(), key=lambda trial: trial.loss)
    if best.loss == inf:
        raise Refusal(
            "none of the rules that were tried can be solved: {cause}", cause=best.refusal
        )
    return rules.changed(best.values)


def _try(rules: DuelRules, values: dict[str, Any], choices: Any, seed: int, jobs: int) -> Trial:
    """Rates the rules with these values. Given `choices` of health, it picks each build's best."""
    builds = rules.builds()
    try:
        rules = rules.changed(values)
        healths = np.array([choices or [rules.health_of(build)] for build in builds])
        solved = handicaps(rules, healths, jobs)
    except Refusal as refusal:
        return Trial(inf, values, refusal)
    most = healths.max()

    def losses(picks: Array) -> Array:
        scores, rounds = solved.at(picks)
        if not choices:
            return _unevenness(scores)
        # Low healths are penalised, as luck decides such fights; so are long, dull fights.
        frailty = 0.45 - healths[0][picks].mean(axis=1) / most
        length = rounds.mean(axis=(1, 2)) / most - 1
        return np.asarray(_unevenness(scores) + 3 * frailty.clip(0) + length.clip(0))

    sizes = [healths.shape[1]] * len(builds)
    searches = (_minimise(losses, sizes, 48, 100, (seed, n)) for n in range(_HEALTH_SEARCHES))
    loss, picks = min(searches, key=lambda found: found[0])
    if choices:
        values = values | {
            HEALTHS: dict(zip(map(str, builds), healths[0][picks].tolist(), strict=True))
        }
    return Trial(loss, values)


def _minimise(
    losses: Callable[[Array], Sequence[float] | Array],
    sizes: Sequence[int],
    population: int,
    generations: int,
    seed: object,
) -> tuple[float, Array]:
    """Searches a grid by CMA-ES, which needs no gradient. Returns the least loss and its point.
    Each coordinate counts from 0 to below its size, and `losses` takes a generation of points."""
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


def _unevenness(scores: Array) -> Array:
    """What the search lowers, for each of the tables [candidate, build, foe]."""
    leads, foes = scores - 0.5, scores.shape[1] - 1
    faults = np.column_stack(
        [
            leads.max(axis=(1, 2)),
            abs(leads.sum(axis=2)).max(axis=1) / foes,
            (abs(leads) > EVEN).sum(axis=2).mean(axis=1) / foes,
            -_against_equilibrium(leads).min(axis=1),
        ]
    )
    typical = np.sqrt((leads**2).mean(axis=(1, 2)))  # It guides the search where the rest is flat.
    return np.asarray(typical + faults @ _WEIGHTS + (faults - _GOALS).clip(0) @ _PENALTIES)


def _against_equilibrium(leads: Array, steps: int = 100) -> Array:
    """Each build's lead, estimated by regret matching: a linear program for each is too slow."""
    regrets, total = np.zeros((2, *leads.shape[:2]))
    wanted = np.ones(leads.shape[:2])
    for step in range(1, steps + 1):
        gains = (leads @ wanted[..., None])[..., 0] / wanted.sum(axis=1, keepdims=True)
        regrets = np.maximum(regrets + gains, 0)
        wanted = np.maximum(regrets + gains, 1e-12)
        total += step**2 * gains
    return np.asarray(total / sum(step**2 for step in range(1, steps + 1)))
