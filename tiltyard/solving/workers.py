"""Sharing work among the cores."""

import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, TypeVar

from tiltyard.core.progress import Progress
from tiltyard.sandbox.lifeline import exit_now, exit_with_parent

T = TypeVar("T")
R = TypeVar("R")


def cores() -> int:
    """The number of cores that this process may use, allowing for a container's quota."""
    try:
        from joblib import cpu_count
    except ImportError:  # Work that runs in threads must not need joblib.
        return os.cpu_count() or 1
    return int(cpu_count())


def in_threads(
    work: Callable[[T, Progress], R],
    tasks: Sequence[T],
    weights: Sequence[float],
    progress: Progress,
    jobs: int | None = None,
) -> list[R]:
    """Runs tasks in threads, which suits kernels as they release the GIL. Results keep order."""
    done, total = [0.0] * len(tasks), sum(weights)
    failed: list[Exception] = []  # One task's error stops the others.

    def run(index: int) -> R:
        def watch(share: float) -> None:
            if failed:
                raise failed[0]
            done[index] = share * weights[index]
            progress(sum(done) / total)

        try:
            return work(tasks[index], watch)
        except Exception as error:
            failed.append(error)
            raise

    pool = ThreadPoolExecutor(jobs or cores())
    try:
        return list(pool.map(run, range(len(tasks))))
    finally:
        pool.shutdown(cancel_futures=True)


def in_processes(
    work: Callable[..., R], tasks: Iterable[Sequence[Any]], jobs: int
) -> Generator[R, None, None]:
    """Runs Python tasks in processes, drawing a few at a time. Results keep their order."""
    if jobs == 1:
        yield from (work(*task) for task in tasks)
        return
    from joblib import Parallel, delayed

    tied = {"initializer": _start_worker, "initargs": (os.getpid(),)}
    with _terminal_signals_blocked():
        results = Parallel(jobs, return_as="generator", batch_size=1, **tied)(
            delayed(work)(*task) for task in tasks
        )
    with warnings.catch_warnings(), closing(results):
        warnings.simplefilter("ignore", UserWarning)  # joblib warns about stopping early.
        yield from results


def _start_worker(parent: int) -> None:
    exit_with_parent(parent)
    signal.signal(signal.SIGTERM, lambda *_: exit_now(1))  # This also ends the bots it started.


@contextmanager
def _terminal_signals_blocked() -> Iterator[None]:
    """Blocks a terminal's signals, such as Ctrl-C, in the processes started in here. They reach
    every process of the terminal, and would bring tracebacks. The parent stops these instead."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    signals = {signal.SIGINT, signal.SIGHUP, signal.SIGQUIT}
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, signals)
    try:
        _start_trackers()
        signal.pthread_sigmask(signal.SIG_BLOCK, signals)  # Starting them has unblocked Ctrl-C.
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


@cache
def _start_trackers() -> None:
    """Starts joblib's two helper processes. They would outlive the program, as zombies."""
    from multiprocessing import resource_tracker, util

    from joblib.externals.loky.backend import resource_tracker as loky_tracker

    # They tidy up after a program that is ended abruptly, and need not warn the user of that.
    sys.warnoptions.append("ignore:resource_tracker")
    trackers: tuple[Any, Any] = (resource_tracker, loky_tracker)
    for order, module in enumerate(trackers):
        module.ensure_running()
        if module._resource_tracker._pid:  # A spawned process only borrows its parent's.
            util.Finalize(None, module._resource_tracker._stop, exitpriority=order - 100)
