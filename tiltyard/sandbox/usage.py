"""Measures what a program uses, together with all that it has started."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import psutil

from tiltyard.core.errors import Refusal
from tiltyard.i18n.language import N_
from tiltyard.sandbox.limits import MB, Limits

PAST_DISK_LIMIT = N_("its files took more than {limit} MB")
_BUSY_PERCENT = 90


def _family(leader: int) -> list[psutil.Process]:
    """The program's processes, which outside Windows are the members of its process group."""
    found = []
    if sys.platform == "win32":
        with suppress(psutil.Error):
            found = [first := psutil.Process(leader), *first.children(recursive=True)]
        return found
    for pid in filter(None, psutil.pids()):
        try:  # This runs for every process of the machine, and `suppress` would be slower.
            if os.getpgid(pid) == leader:
                found.append(psutil.Process(pid))
        except (OSError, psutil.Error):  # The process has just ended.
            continue
    return found


def usage_of(leader: int) -> tuple[float, bool]:
    """The program's CPU seconds, and whether it is computing or waiting for its turn to."""
    seconds, wants_a_core = 0.0, False
    for process in _family(leader):
        with suppress(OSError, psutil.Error):
            seconds += sum(process.cpu_times()[:4])  # The four include its ended children's times.
            wants_a_core = wants_a_core or _wants_a_core(process)
    return seconds, wants_a_core


def is_running(pid: int) -> bool:
    with suppress(psutil.Error):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def limit_passed(leader: int, folder: str, limits: Limits) -> Refusal | None:
    """Says which limit the program is past, if any."""
    if len(processes := _family(leader)) > limits.processes:
        return Refusal(
            "it started too many processes: the limit is {limit}", limit=limits.processes
        )
    memory = threads = disk = 0
    for process in processes:
        with suppress(OSError, psutil.Error):
            memory += process.memory_info().rss
            threads += process.num_threads()
            disk += _deleted_bytes(process.pid, folder, limits)
    if memory > limits.memory * MB and sys.platform == "linux":
        # This slower measure counts once the pages that forked processes share.
        with suppress(OSError, psutil.Error):
            memory = sum(process.memory_full_info().pss for process in processes)
    try:
        sizes = list(islice(_sizes(folder), limits.files + 1))
    except OSError:  # A folder that is locked or too deep to be measured could hide anything.
        return Refusal("it made a folder that cannot be measured")
    if len(sizes) > limits.files:
        return Refusal("it made too many files: the limit is {limit}", limit=limits.files)
    if memory > limits.memory * MB:
        return Refusal("it used more than {limit} MB of memory", limit=limits.memory)
    if disk + sum(sizes) > limits.disk * MB:
        return Refusal(PAST_DISK_LIMIT, limit=limits.disk)
    if threads > limits.threads:
        return Refusal("it started too many threads: the limit is {limit}", limit=limits.threads)
    return None


def _wants_a_core(process: psutil.Process) -> bool:
    """Only Linux tells which threads are ready to run. Elsewhere a busy machine is the sign."""
    if sys.platform != "linux":
        return psutil.cpu_percent() > _BUSY_PERCENT
    ready = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    try:
        threads = os.listdir(f"/proc/{process.pid}/task")
        return any(psutil.Process(int(thread)).status() in ready for thread in threads)
    except psutil.NoSuchProcess:  # A thread has just ended, so the program is at work.
        return True


def _sizes(folder: str) -> Iterator[int]:
    """The size of everything in the folder and below it. Links are not followed."""
    folders = [folder]
    while folders:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    yield entry.stat(follow_symlinks=False).st_size
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)


def _deleted_bytes(pid: int, folder: str, limits: Limits) -> int:
    """Files that a process has deleted still fill the disk while it keeps them open or mapped."""
    sizes: dict[int, int] = {}  # The keys are inodes.
    with suppress(FileNotFoundError):
        for line in Path(f"/proc/{pid}/maps").read_bytes().splitlines():
            if line.endswith(b"(deleted)") and os.fsencode(folder) in line:
                sizes[int(line.split()[4])] = limits.disk * MB // 2  # Its size cannot be found.
        with os.scandir(f"/proc/{pid}/fd") as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    if not (found := entry.stat()).st_nlink:
                        sizes[found.st_ino] = found.st_size
    return sum(sizes.values())
