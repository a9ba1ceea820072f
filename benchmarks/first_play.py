"""A newcomer's waits: python -m benchmarks.first_play (about two minutes)

It clones the last commit and lets it set itself up, so it needs the network.
"""

import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.measure import ROOT, medians, report, scratch_home, until_output

DUEL = "duel 4/2/2:human 2/4/2:perfect --coach"


def first_prompt(clone: Path, command: str) -> float:
    """Times `./play COMMAND` with an empty cache."""
    shutil.rmtree(clone.parent / "cache", ignore_errors=True)
    arguments = ["play", *command.split(), "--lang", "en"]
    return until_output(arguments, b"\n> ", sys.executable, clone).seconds


def set_up(clone: Path) -> float:
    subprocess.run(["git", "clean", "-qxdf"], cwd=clone, check=True)
    return first_prompt(clone, "hero")


def bare_venv(folder: Path) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
    return time.perf_counter() - began


def within(what: str, times: list[float], most: float) -> bool:
    ours, baseline = times
    figure = f"{ours / baseline:.2f}x ({ours:.2f} / {baseline:.2f} s)"
    return report(what, figure, f"{most}x", ours <= most * baseline)


def main() -> int:
    os.environ["PIP_NO_CACHE_DIR"] = "1"
    with scratch_home() as home:
        subprocess.run(["git", "clone", "-q", ROOT, clone := home / "clone"], check=True)
        times = medians(3, partial(set_up, clone), partial(bare_venv, home / "bare"))
        results = [within("a fresh clone's first game, against a bare venv", times, 6)]
        size = int(subprocess.check_output(["du", "-sk", ".venv"], cwd=clone).split()[0]) / 977
        results.append(report("its .venv", f"{size:.0f} MB", "150 MB", size <= 150))
        for command, most in (("campaign", 2), (f"{DUEL} --rules quick", 5), (DUEL, 20)):
            times = medians(5, *(partial(first_prompt, clone, one) for one in (command, "hero")))
            results.append(within(f"{command}, against Hero's first prompt", times, most))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
