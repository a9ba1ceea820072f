"""The saga's balance, and what it costs: python -m benchmarks.saga [PART ...]

The parts are main, decisions, recipes, builds and rungs. All of them take about an hour.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from benchmarks.measure import ROOT, process_family, report, scratch_home
from benchmarks.saga_recipes import RULES, Recipe, shrewd
from tiltyard.core.game import Player
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.rules.builds import BUILDS
from tiltyard.games.saga.solver.trial import Trial, run_trial

RUNS = 2000
SIFTING = 200
"""The runs that are enough to pick the best of many, which is then measured in full."""
_known: dict[str, float] = {}


class Watched(NamedTuple):
    figures: dict[str, Any]  # all of the JSON
    megabytes: float  # the peak of all its processes' resident sizes, added up
    seconds: float
    cpu_seconds: float


def watch_trial(bot: str) -> Watched:
    """The real command, looked at twenty times a second."""
    command = [sys.executable, "-m", "tiltyard", "lab", "campaign", "--bot", bot]
    command += ["--runs", str(RUNS), "--seed", "1", "--jobs", "2", "--json"]
    began, most_pages = time.perf_counter(), 0
    ticks: dict[int, int] = {}
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        while child.poll() is None:
            family = process_family(child.pid)
            most_pages = max(most_pages, sum(int(stat[21]) for stat in family.values()))
            ticks |= {pid: int(stat[11]) + int(stat[12]) for pid, stat in family.items()}
            time.sleep(0.05)
        figures = json.loads(child.communicate()[0])
    return Watched(
        figures,
        most_pages * os.sysconf("SC_PAGE_SIZE") / 1e6,
        time.perf_counter() - began,
        sum(ticks.values()) / os.sysconf("SC_CLK_TCK"),
    )


def _run(
    bot: str | Player = "careful", runs: int = RUNS, rung: int = 1, **more: Any
) -> dict[str, Any]:
    return run_trial(Trial(built_in().as_setup(), rung, bot, 1, **more), runs)


def _rate(counts: dict[str, Any]) -> float:
    return float(100 * counts["wins"] / counts["runs"])


def _within(what: str, figure: float, low: float, high: float, unit: str = "%") -> bool:
    return report(what, f"{figure:.1f}{unit}", f"{low} to {high}{unit}", low <= figure <= high)


def main_figures() -> Iterator[bool]:
    saga = watch_trial("careful")
    found = saga.figures
    _known["careful"] = _rate(found)
    print(
        "     by champion:", {name: round(_rate(one)) for name, one in found["champions"].items()}
    )
    print(f"     decisions in a run: {found['mean_decisions']:.0f}")
    print(f"     CPU time: {saga.cpu_seconds:.0f} s")
    yield _within("careful wins", _rate(found), 65, 85)
    yield _within("random wins", _rate(_run("random")), 0, 2)
    favourite = 100 * max(found["bought_in_wins"].values()) / found["wins"]
    yield _within("the commonest item, in won runs", favourite, 0, 50)
    yield _within("a duel's median rounds", found["median_duel_rounds"], 6, 12, "")
    yield _within("95% of duels take at most", found["long_duel_rounds"], 0, 20, "")
    yield _within("empty rounds", 100 * found["empty_share"], 0, 25)
    yield _within("duels' share of decisions", 100 * found["duel_share"], 0, 45)
    for kind, share in found["shared"].items():
        yield _within(f"{kind} that two runs share", 100 * share, 0, 50)
    yield _within("memory, all processes", saga.megabytes, 0, 1000, " MB")
    yield _within("cores kept busy", saga.cpu_seconds / saga.seconds, 1.5, 2, "")


def decisions() -> Iterator[bool]:
    careful = _known.get("careful") or _rate(_run())
    for phase, rules in RULES.items():
        tried = {name: _rate(_run(Recipe("careful", {phase: name}), SIFTING)) for name in rules}
        print(f"     rules for the {phase}:", tried)
        best = max(tried, key=tried.__getitem__)
        cost = careful - _rate(_run(Recipe("careful", {phase: best})))
        yield _within(f"'{best}' for the {phase} costs", cost, 10, 100, " points")


def recipes() -> Iterator[bool]:
    for name, bot, most in (("rote", Recipe("rote", {}), 25), ("shrewd", shrewd, 40)):
        best = max(BUILDS, key=lambda build: _rate(_run(bot, SIFTING, build=build)))
        yield _within(f"{name} wins, as {best}", _rate(_run(bot, build=best)), 0, most)


def builds() -> Iterator[bool]:
    found = {str(build): _run(runs=SIFTING, build=build) for build in BUILDS}
    rates = {build: _rate(one) for build, one in found.items()}
    print("     by build:", rates)
    yield _within("the worst build wins", min(rates.values()), 40, 100)
    bests = set()
    for name in built_in().figures["champions"]:
        against = {build: _rate(one["champions"][name]) for build, one in found.items()}
        best, worst = (pick(against, key=against.__getitem__) for pick in (max, min))
        print(f"     against {name}: {best} {against[best]:.0f}%, {worst} {against[worst]:.0f}%")
        bests.add(best)
    yield _within("builds that are best against some champion", len(bests), 2, 4, "")


def rungs() -> Iterator[bool]:
    rates = [_rate(_run(runs=2 * SIFTING, rung=rung)) for rung in (3, 5, 7, 9)]
    rates = [_known.get("careful") or _rate(_run()), *rates, _rate(_run(rung=10))]
    yield _within("careful wins on rung 10", rates[-1], 15, 30)
    is_falling = all(one > later for one, later in pairwise(rates))
    yield report("on rungs 1, 3, 5, 7, 9 and 10", str(rates), "falling", is_falling)


PARTS = {"main": main_figures, "decisions": decisions, "recipes": recipes}
PARTS |= {"builds": builds, "rungs": rungs}

if __name__ == "__main__":
    with scratch_home():
        results = [met for name in sys.argv[1:] or PARTS for met in PARTS[name]()]
    sys.exit(not all(results))
