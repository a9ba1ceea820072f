"""The campaign's balance, and what measuring it costs: python -m benchmarks.campaign"""

import multiprocessing
import os
import sys
import time
from pathlib import Path

from benchmarks.measure import peak_megabytes, report, scratch_home, shared_out_megabytes
from tiltyard.games.campaign.rules import DIFFICULTIES
from tiltyard.lab.campaign.trial import Findings, Trial, run_trial

RUNS = 2000


def _trial(bot: str, difficulty: str = "normal", shops: bool = True) -> Findings:
    return run_trial(Trial(DIFFICULTIES[difficulty], bot, 1, shops=shops), RUNS, jobs=2)


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _wins(bot: str, found: Findings, low: float, high: float) -> bool:
    share = 100 * found.wins / RUNS
    return report(f"{bot} wins", f"{share:.1f}%", f"{low} to {high}%", low <= share < high)


def main() -> int:
    with scratch_home():
        found = {bot: _trial(bot) for bot in ("random", "greedy")}
        workers = [child.pid for child in multiprocessing.active_children() if child.pid]
        began, spent = time.perf_counter(), sum(map(_cpu_seconds, workers))
        careful = found["careful"] = _trial("careful")
        two = time.perf_counter() - began
        memory = shared_out_megabytes() + sum(map(shared_out_megabytes, workers))
        largest = max(map(peak_megabytes, workers))
        busy = (sum(map(_cpu_seconds, workers)) - spent) / two
        poor = _trial("careful", shops=False)
        for difficulty in ("easy", "hard"):
            print(f"     careful on {difficulty}: {_trial('careful', difficulty).wins / RUNS:.1%}")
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
        report(
            "memory, all processes",
            f"{memory:.0f} MB (largest: {largest:.0f})",
            "500 MB",
            memory < 500,
        ),
        report("cores kept busy", f"{busy:.2f} for {two:.0f} s", "both", busy > 1.5),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
