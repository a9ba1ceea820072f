"""A newcomer's waits, beside a release's: python -m benchmarks.first_play (about fifteen minutes)

It clones the last commit and the release, and lets each set itself up, so it needs the network.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.measure import ROOT, medians, report, until_output

RELEASE = "83c785b"
NOISE = 0.9  # The lab must be as fast as it was, but runs differ by this much.
COMPILING = 0.75  # Kernels that read the moves from tables may take longer to compile.
PROMPT = b"\n> "
DUEL = "duel 4/2/2:human 2/4/2:perfect --coach"
LAB = (
    "lab table",
    "lab solve duel 1/2/5 1/2/5",
    "lab simulate 4/2/2 2/4/2 --fights 3000000",
)


class Clone:
    def __init__(self, folder: Path, commit: str) -> None:
        self.folder, self._home = folder / commit, folder / f"home of {commit}"
        subprocess.run(["git", "clone", "-q", ROOT, self.folder], check=True)
        subprocess.run(["git", "checkout", "-q", "--detach", commit], cwd=self.folder, check=True)

    def set_up(self) -> float:
        subprocess.run(["git", "clean", "-qxdf"], cwd=self.folder, check=True)
        return self.seconds("hero")

    def seconds(self, command: str, marker: bytes | None = PROMPT, keep: str = "") -> float:
        """Times `./play COMMAND`, with nothing in the cache but what matches `keep`."""
        for path in self._home.glob("cache/*"):
            if not (keep and path.match(keep)):
                shutil.rmtree(path)
        os.environ["TILTYARD_HOME"] = str(self._home)
        arguments = ["play", *command.split(), "--lang", "en"]
        return until_output(arguments, marker, sys.executable, self.folder).seconds

    def megabytes(self) -> float:
        return (
            int(subprocess.check_output(["du", "-sk", ".venv"], cwd=self.folder).split()[0]) / 977
        )


def sooner(what: str, times: list[float], target: float) -> bool:
    ours, theirs = times
    figure = f"{theirs / ours:.2f}x as fast ({ours:.2f} / {theirs:.2f} s)"
    return report(what, figure, f"{target}x", theirs >= target * ours)


def both(clones: list[Clone], runs: int, *arguments: Any) -> list[float]:
    return medians(runs, *(partial(one.seconds, *arguments) for one in clones))


def compare(clones: list[Clone]) -> list[bool]:
    ours, theirs = clones
    results = [sooner("a fresh clone's first game", medians(3, ours.set_up, theirs.set_up), 3)]
    size = f"{ours.megabytes():.0f} / {theirs.megabytes():.0f} MB"
    results.append(report("its .venv", size, "150 MB", ours.megabytes() <= 150))
    # Numba is there from now on, so that the choice not to compile is measured too.
    subprocess.run([sys.executable, "play", "--install"], cwd=ours.folder, check=True)
    results.append(sooner("first advice, quick", both(clones, 3, f"{DUEL} --rules quick"), 10))
    results.append(sooner("first advice, 50 health", both(clones, 3, DUEL), 3))
    campaign, hero = medians(11, *(partial(ours.seconds, game) for game in ("campaign", "hero")))
    figure = f"{campaign / hero:.2f}x Hero's ({campaign * 1e3:.0f} / {hero * 1e3:.0f} ms)"
    results.append(report("the campaign's first prompt", figure, "2x", campaign <= 2 * hero))
    results.append(sooner("lab table, compiling", both(clones, 3, LAB[0], None), COMPILING))
    for command in LAB:
        both(clones, 1, command, None, "kernels-*")
        results.append(sooner(command, both(clones, 5, command, None, "kernels-*"), NOISE))
    return results


def main() -> int:
    os.environ.pop("NUMBA_CACHE_DIR", None)
    os.environ["PIP_NO_CACHE_DIR"] = "1"
    with tempfile.TemporaryDirectory() as name:
        return 0 if all(compare([Clone(Path(name), one) for one in ("HEAD", RELEASE)])) else 1


if __name__ == "__main__":
    sys.exit(main())
