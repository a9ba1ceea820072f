"""Shows that set-up finds wheels on every supported system: python -m scripts.wheels

It downloads each set and deletes it again. With the arguments SYSTEM PYTHON FOLDER, it keeps one.
"""

import subprocess
import sys
import tempfile
from itertools import chain, product
from pathlib import Path

from packaging.requirements import Requirement

from scripts.libraries import CONSTRAINTS, Libraries

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
_LINUX = [f"manylinux_2_{glibc}_x86_64" for glibc in range(5, 29)] + ["manylinux2014_x86_64"]
SYSTEMS = {  # Each has sys.platform, the machine, and the tags of the oldest system supported.
    "Linux": ("linux", "x86_64", _LINUX),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": ("win32", "ARM64", ["win_arm64"]),
    "Mac, Apple silicon": ("darwin", "arm64", ["macosx_12_0_arm64"]),
    "Mac, Intel": ("darwin", "x86_64", ["macosx_12_0_x86_64"]),
}


def download(system: str, python: str, folder: Path) -> bool:
    """Downloads all that `./check` would install there."""
    wanted = applying(list(chain(*Libraries().requirements.values())), system, python)
    pins = folder / "pins.txt"
    pins.write_text("\n".join(applying(CONSTRAINTS.read_text().splitlines()[1:], system, python)))
    target = ["--python-version", python, *(f"--platform={tag}" for tag in SYSTEMS[system][2])]
    options = ["--quiet", "--only-binary=:all:", "-c", str(pins), "-d", str(folder), *target]
    extra = ["tzdata"] if SYSTEMS[system][0] == "win32" else []  # Only Windows asks for it.
    return (
        subprocess.call([sys.executable, "-m", "pip", "download", *options, *wanted, *extra]) == 0
    )


def applying(lines: list[str], system: str, python: str) -> list[str]:
    """The requirements that hold there. pip itself would test their markers on this machine."""
    platform, machine, _tags = SYSTEMS[system]
    place = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    return [
        f"{one.name}{one.specifier}"
        for one in map(Requirement, lines)
        if not one.marker or one.marker.evaluate(place)
    ]


def main() -> int:
    if sys.argv[1:]:
        system, python, kept = sys.argv[1:]
        Path(kept).mkdir(exist_ok=True)
        return 0 if download(system, python, Path(kept)) else 1
    results = []
    for system, python in product(SYSTEMS, PYTHONS):
        with tempfile.TemporaryDirectory() as name:
            results.append(download(system, python, folder := Path(name)))
            count, has_numba = len(list(folder.glob("*.whl"))), any(folder.glob("numba-*"))
        verdict = f"{count} wheels{'' if has_numba else ', no Numba'}" if results[-1] else "FAILED"
        print(f"{system}, Python {python}: {verdict}", flush=True)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
