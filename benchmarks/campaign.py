"""The campaign's balance, and what measuring it costs: python -m benchmarks.campaign"""

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

from benchmarks.measure import ROOT, process_family, report, scratch_home
from tiltyard.games.campaign.solver.trial import Findings

RUNS = 2000


class Watched(NamedTuple):
    found: Findings
    figures: dict[str, Any]  # all of the JSON
    megabytes: float  # the peak of all its processes' resident sizes, added up
    seconds: float
    cpu_seconds: float


def watch_trial(bot: str, *options: str) -> Watched:
    """The real command, looked at twenty times a second."""
    command = [sys.executable, "-m", "tiltyard", "lab", "campaign", "--bot", bot, *options]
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
        Findings(*(figures[key] for key in Findings._fields)),
        figures,
        most_pages * os.sysconf("SC_PAGE_SIZE") / 1e6,
        time.perf_counter() - began,
        sum(ticks.values()) / os.sysconf("SC_CLK_TCK"),
    )


def _wins(bot: str, found: Findings, low: float, high: float) -> bool:
    share = 100 * found.wins / RUNS
    return report(f"{bot} wins", f"{share:.1f}%", f"{low} to {high}%", low <= share < high)


def main() -> int:
    with scratch_home():
        watched = {bot: watch_trial(bot) for bot in ("careful", "greedy", "random")}
        poor = watch_trial("careful", "--no-shopping").found
        for difficulty in ("easy", "hard"):
            wins = watch_trial("careful", "--difficulty", difficulty).found.wins
            print(f"     careful on {difficulty}: {wins / RUNS:.1%}")
    found = {bot: one.found for bot, one in watched.items()}
    careful, memory = found["careful"], max(one.megabytes for one in watched.values())
    seconds = watched["careful"].seconds
    busy = watched["careful"].cpu_seconds / seconds
    rates = {build: n["wins"] / n["runs"] for build, n in careful.builds.items()}
    print("     by build:", ", ".join(f"{build} {rate:.0%}" for build, rate in rates.items()))
    print(f"     careful makes {careful.mean_decisions:.0f} decisions a run")
    near = sum(rate >= max(rates.values()) - 0.1 for rate in rates.values())
    favourite = max(careful.bought_in_wins.values()) / careful.wins
    shopping = 100 * (careful.wins - poor.wins) / RUNS
    longest = max(trial.most_decisions for trial in (*found.values(), poor))
    results = [
        _wins("random", found["random"], 0, 2),
        _wins("greedy", found["greedy"], 15, 35),
        _wins("careful", careful, 60, 85),
        report("builds within 10 points of the best", str(near), "4", near >= 4),
        report("the most bought item, in won runs", f"{favourite:.0%}", "80%", favourite <= 0.8),
        report("never shopping costs", f"{shopping:.1f} points", "20", shopping >= 20),
        report("the most decisions in a run", str(longest), "400", longest <= 400),
        report("memory, all processes", f"{memory:.0f} MB", "500 MB", memory < 500),
        report("cores kept busy", f"{busy:.2f} for {seconds:.0f} s", "both", busy > 1.5),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
