"""The saga's balance, and what it costs: python -m benchmarks.saga [PART ...]

The parts are waits, main, decisions, recipes, builds and rungs. All of them take about 45 minutes.
"""

import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from benchmarks.campaign import RUNS, watch_trial
from benchmarks.measure import report, scratch_home
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.campaign.rules.journey import BUILDS
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.session import new_saga
from tiltyard.games.saga.solver.recipes import shrewd
from tiltyard.games.saga.solver.trial import RULES, Trial, run_trial
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings

SIFTING = 200
"""The runs that are enough to pick the best of many, which is then measured in full."""
_known: dict[str, float] = {}


def _run(bot: str = "careful", runs: int = RUNS, rung: int = 1, **more: Any) -> dict[str, Any]:
    return run_trial(Trial(built_in().as_setup(), rung, bot, 1, **more), runs)


def _rate(counts: dict[str, Any]) -> float:
    return float(100 * counts["wins"] / counts["runs"])


def _within(what: str, figure: float, low: float, high: float, unit: str = "%") -> bool:
    return report(what, f"{figure:.1f}{unit}", f"{low} to {high}{unit}", low <= figure <= high)


def waits() -> Iterator[bool]:
    """The longest answer to a key in five runs with the coach on, on plain Python."""

    def timed(shell: Navigator, request: Any) -> float:
        began = time.perf_counter()
        shell.handle(request)
        shell.pages[-1].screen()
        return time.perf_counter() - began

    shell, longest = Navigator(GAMES, Settings(), print), 0.0
    for seed in range(5):
        shell.play(new_saga(GAMES["saga"], seed=seed), coached=True)
        longest = max(longest, timed(shell, None))
        page = shell.pages[-1]
        assert isinstance(page, GamePage)
        while page.is_held or not page.match.outcome:
            if page.is_held:
                longest = max(longest, timed(shell, Choose("enter")))
                continue
            view = page.match.view
            move = shrewd(view, Random(seed))
            longest = max(longest, timed(shell, lambda _shell, m=move, p=page: p.make(m)))
    fighters = to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    duel = GAMES["duel"].new_record(PRESETS["quick"], [HUMAN, "random"], 1, fighters)
    quick = timed(shell, lambda _shell: shell.play(duel, coached=True))
    figure = f"{longest:.2f} s against {quick:.2f} s"
    yield report("the longest turn, against quick's first advice", figure, "1x", longest <= quick)


def main_figures() -> Iterator[bool]:
    watch_trial("careful")  # This fills the caches, so that classic's cost is its usual one.
    classic, saga = watch_trial("careful"), watch_trial("careful", "--rules", "saga")
    found, cost = saga.figures, saga.cpu_seconds / classic.cpu_seconds
    _known["careful"] = _rate(found)
    print(
        "     by champion:", {name: round(_rate(one)) for name, one in found["champions"].items()}
    )
    print(f"     decisions in a run: {found['mean_decisions']:.0f}")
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
    yield _within("CPU time against classic's", cost, 0, 10, "x")
    yield _within("memory, all processes", saga.megabytes, 0, 1000, " MB")
    yield _within("cores kept busy", saga.cpu_seconds / saga.seconds, 1.5, 2, "")


def decisions() -> Iterator[bool]:
    careful = _known.get("careful") or _rate(_run())
    for phase, rules in RULES.items():
        tried = {name: _rate(_run(runs=SIFTING, instead=((phase, name),))) for name in rules}
        print(f"     rules for the {phase}:", tried)
        best = max(tried, key=tried.__getitem__)
        cost = careful - _rate(_run(instead=((phase, best),)))
        yield _within(f"'{best}' for the {phase} costs", cost, 10, 100, " points")


def recipes() -> Iterator[bool]:
    for bot, most in (("rote", 25), ("shrewd", 40)):
        best = max(BUILDS, key=lambda build: _rate(_run(bot, SIFTING, build=build)))
        yield _within(f"{bot} wins, as {best}", _rate(_run(bot, build=best)), 0, most)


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


PARTS = {"waits": waits, "main": main_figures, "decisions": decisions}
PARTS |= {"recipes": recipes, "builds": builds, "rungs": rungs}

if __name__ == "__main__":
    with scratch_home():
        results = [met for name in sys.argv[1:] or PARTS for met in PARTS[name]()]
    sys.exit(not all(results))
