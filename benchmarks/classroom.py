"""A class of 30 bots, sound and troubled, on two cores and on one: python -m benchmarks.classroom

Each pair plays 4 fights, so that this takes minutes; an argument gives another number for each
seating. Fewer fights make the one hang weigh more. Linux only, as it watches /proc.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import ROOT, process_family, report, scratch_home
from tiltyard.games.duel.rules.parameters import DuelRules

STUDENTS = 30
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
    megabytes: float  # of all its processes together, at their most
    bots: int  # alive at once, at the most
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


def timed(path: Path, fights: str, jobs: int) -> Run:
    """One job gets one core, so that its bots cannot borrow the other."""
    command = ["taskset", "-c", f"0-{jobs - 1}", sys.executable, "-m", "tiltyard", "lab"]
    command += ["tournament", "--roster", str(path), "--fights", fights, "--seed", "1", "--json"]
    command += ["--out", str(path.with_suffix(".html"))]
    began, pages, bots = time.perf_counter(), 0, 0
    with (
        path.with_suffix(".json").open("w") as out,
        subprocess.Popen(command, cwd=ROOT, stdout=out, stderr=subprocess.DEVNULL) as child,
    ):
        while child.poll() is None:
            family = process_family(child.pid)
            pages = max(pages, sum(int(stat[21]) for stat in family.values()))
            with suppress(OSError):  # A process has just ended.
                commands = (Path(f"/proc/{pid}/cmdline").read_bytes() for pid in family)
                bots = max(bots, sum(b"bots.child" in one for one in commands))
            time.sleep(0.25)
    seconds, rows = time.perf_counter() - began, json.loads(Path(out.name).read_text())["ranking"]
    counts = (sum(row[key] for row in rows) for key in ("stand_offs", "withdrawn"))
    return Run(seconds, pages * 4096 / 1e6, bots, *counts)


def main(fights: str = "2") -> int:
    with scratch_home() as folder:
        sound = timed(roster(folder, []), fights, 2)
        two, one = (timed(roster(folder, _TROUBLED), fights, jobs) for jobs in (2, 1))
    assert (sound.withdrawn, two.withdrawn, two.stand_offs > 0) == (0, 1, True)
    trouble, cores = two.seconds / sound.seconds, one.seconds / two.seconds
    memory = max(run.megabytes for run in (sound, two, one))
    results = [
        report(
            "three passive bots and a hanging one",
            f"{trouble:.2f}x ({two.seconds:.0f} / {sound.seconds:.0f} s)",
            "1.5x",
            trouble <= 1.5,
        ),
        report("two cores", f"{cores:.2f}x ({one.seconds:.0f} s on one)", "1.6x", cores >= 1.6),
        report("memory of all processes", f"{memory:.0f} MB", "1 GB", memory < 1000),
        report(
            "bots alive at once",
            f"{one.bots} with one job, {two.bots} with two",
            "two a job",
            one.bots <= 2 and two.bots <= 4,
        ),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
