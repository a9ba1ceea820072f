"""Running and reporting measurements."""

import multiprocessing
import os
import pty
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil

ROOT = Path(__file__).resolve().parent.parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Saves and caches go to a folder of their own, here and in child processes."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TILTYARD_HOME"] = folder
        os.environ.setdefault("NUMBA_CACHE_DIR", str(ROOT / ".pytest_cache/compiled"))
        yield Path(folder)


def cost_of(
    work: Callable[..., object],
    warm_up: Callable[[], object],
    *arguments: object,
    growth: bool = False,
) -> Cost:
    """CPU time and peak memory in a new process, with nothing cached but machine code.

    With `growth`, memory is the peak less what the process held after warming up.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, work, warm_up, arguments, growth).result()


def _measure(
    work: Callable[..., object], warm_up: Callable[[], object], arguments: Any, growth: bool
) -> Cost:
    with scratch_home():
        warm_up()
        Path("/proc/self/clear_refs").write_text("5")  # The peak starts again from here.
        held, began = peak_megabytes(), time.process_time()
        work(*arguments)
        return Cost(time.process_time() - began, peak_megabytes() - held * growth)


def until_output(
    arguments: list[str], marker: bytes | None, python: str = sys.executable, folder: Path = ROOT
) -> Cost:
    """Run Python in a pseudo-terminal until `marker` appears, or with None until it exits."""
    ours, theirs = pty.openpty()
    began = time.perf_counter()
    command = [python, *arguments]
    environment = dict(os.environ, TERM="xterm-256color", COLUMNS="80", LINES="24")
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=folder, env=environment
    ) as child:
        os.close(theirs)
        seen, megabytes = b"", 0.0
        if marker is None:
            with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
                while os.read(ours, 65536):
                    pass
            child.wait()
        while marker is not None and marker not in seen:
            seen += os.read(ours, 65536)
        seconds = time.perf_counter() - began
        if marker is not None:
            megabytes = peak_megabytes(child.pid)
            child.kill()
    os.close(ours)
    return Cost(seconds, megabytes)


def whole_command(command: list[str], folder: Path = ROOT) -> tuple[Cost, bytes]:
    """Returns the cost and the output. Memory is the most that all its processes held together,
    with shared pages counted once."""
    began, memory = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        with psutil.Popen(command, cwd=folder, stdout=out, stderr=subprocess.DEVNULL) as child:
            while child.poll() is None:
                with suppress(psutil.Error):  # A process has just ended.
                    family = (child, *child.children(recursive=True))
                    memory = max(memory, sum(one.memory_full_info().pss for one in family))
                time.sleep(0.25)
        out.seek(0)
        return Cost(time.perf_counter() - began, memory / 1e6), out.read()


def medians(runs: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns, so that all meet the same load on the machine."""
    return list(map(median, zip(*([one() for one in measures] for _ in range(runs)), strict=True)))


def peak_megabytes(pid: int | str = "self") -> float:
    """Linux only. Unlike getrusage, it does not count the memory of the process that forked it."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def process_family(pid: int) -> dict[int, list[str]]:
    """The process and all below it, each with the fields of /proc/PID/stat after its name."""
    family = {}
    with suppress(OSError):  # It has just ended.
        family[pid] = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                family |= process_family(int(child))
    return family


def report(what: str, figure: str, target: str, met: bool) -> bool:
    print(f"{'ok  ' if met else 'MISS'} {what}: {figure} (target: {target})", flush=True)
    return met
