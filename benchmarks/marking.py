"""Marking one Hero, and classes of 30 and 300: python -m benchmarks.marking

Each program is the model solution with a sleep in every turn. In a class, each has its own range,
and every third has a fault. The classes get both the gradebook and the page.
"""

import json
import sys
from pathlib import Path

from benchmarks.measure import Cost, medians, report, scratch_home, until_output, whole_command
from tiltyard.classroom import SOLUTIONS

_MARK = ["-m", "tiltyard", "mark", "hero"]


def program(number: int = 1) -> str:
    text = (SOLUTIONS / "hero/hero.py").read_text(encoding="utf-8")
    text = text.replace("import random", "import random, time").replace("print()", "time.sleep(1)")
    text = text.replace("= 5, 30", f"= {5 + number % 4}, {30 - number % 7}")
    return text if number % 3 else text.replace("knight.attack > self.lives", "True")


def marked_class(home: Path, size: int) -> Cost:
    (folder := home / str(size)).mkdir()
    for number in range(size):
        (folder / f"student {number}.py").write_text(program(number), encoding="utf-8")
    outputs = ["--out", f"{folder}.html", "--out", f"{folder}.xlsx"]
    cost, printed = whole_command(
        [sys.executable, *_MARK, str(folder), "--class", "--json", *outputs]
    )
    scores = [one["score"] for one in json.loads(printed)["submissions"]]
    print(f"A class of {size}: {sum(one < 1 for one in scores)} marked down, of {size // 3} faulty")
    return cost


def main() -> int:
    with scratch_home() as home:
        (path := home / "main.py").write_text(program(), encoding="utf-8")
        one, bare = medians(
            7,
            lambda: until_output([*_MARK, str(path)], None).seconds,
            lambda: until_output(["-c", "pass"], None).seconds,
        )
        small, large = (marked_class(home, size) for size in (30, 300))
    rows = [
        ("one Hero against a bare Python", 1000 * one, 1000 * bare, "ms", 150),
        ("the time for 300 against 30", large.seconds, small.seconds, "s", 11),
        ("the memory for 300 against 30", large.megabytes, small.megabytes, "MB", 1.5),
    ]
    results = [
        report(what, f"{a / b:.2f}x ({a:.0f} / {b:.0f} {unit})", f"{most}x", a / b <= most)
        for what, a, b, unit, most in rows
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
