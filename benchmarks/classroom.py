"""A class of 30 bots, sound and troubled: python -m benchmarks.classroom

The sound class plays the default number of fights, here and in the last release that had no
sandbox. The other runs have 4 fights for each pair, which makes the one hang weigh more. It needs
Linux and a clone with its history.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import ROOT, report, scratch_home, whole_command
from tiltyard.games.duel.rules.parameters import DuelRules

STUDENTS = 30
BASELINE = "9569606"
_SOUND = """import random
def bot(view):
    weights = {{"strike": {0} % 5 + 1, "half": {0} % 3 + 1, "block": {0} % 4, "rest": 1}}
    return random.choices(view.legal_moves, [weights[one] for one in view.legal_moves])[0]
"""
_TROUBLED = [
    *["def bot(view): return 'rest'"] * 2,
    "def bot(view): return 'block' if 'block' in view.legal_moves else 'rest'",
    "def bot(view):\n    while view.round > 5: pass\n    return 'rest'",
]


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # This is the peak of all its processes together. Shared pages count once.
    stand_offs: int
    withdrawn: int


def roster(folder: Path, troubled: list[str]) -> Path:
    sources = [*map(_SOUND.format, range(STUDENTS - len(troubled))), *troubled]
    builds, rows = DuelRules().builds(), ["name,bot,build"]
    for number, source in enumerate(sources):
        (folder / f"bot{number}.py").write_text(source)
        rows.append(f"No. {number},bot{number}.py:bot,{builds[number % len(builds)]}")
    (folder / "roster.csv").write_text("\n".join(rows))
    return folder / "roster.csv"


def timed(path: Path, jobs: int, *options: str, code: Path = ROOT) -> Run:
    """One job gets one core, so that its bots cannot borrow the other."""
    command = ["taskset", "-c", f"0-{jobs - 1}", sys.executable, "-m", "tiltyard", "lab"]
    command += ["tournament", "--roster", str(path), "--seed", "1", "--json", *options]
    command += ["--out", str(path.with_suffix(".html"))]
    before = os.times()
    cost, printed = whole_command(command, code)
    cpu_seconds = sum(os.times()[2:4]) - sum(before[2:4])  # Every process is waited for.
    rows = json.loads(printed)["ranking"]
    counts = (sum(row[key] for row in rows) for key in ("stand_offs", "withdrawn"))
    return Run(cost.seconds, cpu_seconds, cost.megabytes, *counts)


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or the baseline would compile at each start.
    with scratch_home() as folder:
        (old_code := folder / "baseline").mkdir()
        archive = subprocess.check_output(["git", "archive", BASELINE, "tiltyard"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old_code], input=archive, check=True)
        path, short = roster(folder, []), ("--fights", "2")
        sound, new, old = timed(path, 2, *short), timed(path, 2), timed(path, 2, code=old_code)
        two, one = (timed(roster(folder, _TROUBLED), jobs, *short) for jobs in (2, 1))
    assert (old.withdrawn, new.withdrawn, two.withdrawn, two.stand_offs > 0) == (0, 0, 1, True)
    rows = [
        ("the baseline's CPU time against ours", old.cpu_seconds, new.cpu_seconds, "s", 3),
        ("the baseline's wall time against ours", old.seconds, new.seconds, "s", 1),
        ("the baseline's memory against ours", old.megabytes, new.megabytes, "MB", 1),
        ("the sound class against the troubled one", sound.seconds, two.seconds, "s", 0.67),
        ("one core against two", one.seconds, two.seconds, "s", 1.6),
    ]
    results = [
        report(what, f"{a / b:.2f}x ({a:.0f} / {b:.0f} {unit})", f"{least}x", a / b >= least)
        for what, a, b, unit, least in rows
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
