"""The search has two levels. The outer one tries values of the rules' keys, and each of those must
be solved. The inner one then picks the builds' healths, which only reads that solution."""

from math import inf
from typing import Any, NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.ranges import HEALTHS, Ranges
from tiltyard.games.duel.solver.search.evenness import unevenness
from tiltyard.games.duel.solver.search.handicaps import handicaps
from tiltyard.games.duel.solver.search.optimiser import minimise
from tiltyard.solving.arrays import Array
from tiltyard.solving.workers import cores, in_processes

_POPULATION = 4  # rule sets at a time, whatever the number of cores
_GENERATIONS = 3  # for each key
_HEALTH_SEARCHES = 2


class Trial(NamedTuple):
    loss: float
    values: dict[str, Any]  # what it changes in the rules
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
        minimise(losses, list(map(len, keys.values())), _POPULATION, generations, seed)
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
            return unevenness(scores)
        # Low healths are penalised, as luck decides such fights; so are long, dull fights.
        frailty = 0.45 - healths[0][picks].mean(axis=1) / most
        length = rounds.mean(axis=(1, 2)) / most - 1
        return np.asarray(unevenness(scores) + 3 * frailty.clip(0) + length.clip(0))

    sizes = [healths.shape[1]] * len(builds)
    searches = (minimise(losses, sizes, 48, 100, (seed, n)) for n in range(_HEALTH_SEARCHES))
    loss, picks = min(searches, key=lambda found: found[0])
    if choices:
        values = values | {
            HEALTHS: dict(zip(map(str, builds), healths[0][picks].tolist(), strict=True))
        }
    return Trial(loss, values)
