"""Takes a process's rights away for good, with nono: Landlock on Linux, and Seatbelt on macOS."""

import ctypes
import os
import resource
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from tiltyard.sandbox.limits import MB, Limits

# nono's audit log is of no use here, and every program would inherit the 20 MB that it imports.
sys.modules.setdefault("nono_py.audit", ModuleType("nono_py.audit"))

import nono_py as nono  # noqa: E402

if sys.platform == "linux":
    from tiltyard.sandbox import system_calls

_OPEN_FILES = 256
_SPARE_THREADS = 1024
_CAPABILITIES_V3 = 0x20080522
# Without these rules nono lets a program on macOS look up hosts, and ask the system's services to
# act for it. A process that it started could leave its group, so only a compiler may start one.
_ON_MACOS = (
    "(allow syscall-unix)",
    "(deny syscall-unix (syscall-number SYS_socket))",
    '(deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
    "(deny ipc-posix-shm*)",
)
_ON_MACOS_BUT_FOR_COMPILERS = (
    "(deny process-fork)",
    "(deny mach-lookup)",
    '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
)


class Confinement:
    """The keeper prepares the rules once, and each process that it forks applies its own copy."""

    def __init__(self, readable: Iterable[str]) -> None:
        if not nono.is_supported():
            raise OSError(nono.support_info().details)
        self._rights = nono.CapabilitySet()
        self._rights.block_network()
        for path in readable:
            self._allow(path, nono.AccessMode.READ)
        self._allow(os.devnull, nono.AccessMode.READ_WRITE)
        if sys.platform == "linux":
            self._calls = system_calls.base_filter()

    def apply(self, folder: str, limits: Limits) -> None:
        self._allow(folder, nono.AccessMode.READ_WRITE)
        _set_hard_limits(limits)
        if sys.platform == "linux":
            self._allow(f"/proc/{os.getpid()}", nono.AccessMode.READ)
            # All capabilities are dropped, since root's would let a program lift its limits.
            header, none = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
            if ctypes.CDLL(None).capset(header, none):
                raise OSError("capset")
            nono.apply(self._rights)
            system_calls.load(self._calls, nono.detect_abi().has_scoping)
        else:
            for rule in _ON_MACOS + (() if limits.is_compiler else _ON_MACOS_BUT_FOR_COMPILERS):
                self._rights.platform_rule(rule)
            nono.apply(self._rights)

    def _allow(self, path: str, mode: nono.AccessMode) -> None:
        allow = self._rights.allow_path if os.path.isdir(path) else self._rights.allow_file
        allow(path, mode)


def _set_hard_limits(limits: Limits) -> None:
    """The keeper enforces the exact limits, but it only looks ten times a second. These looser
    ones keep a program from harming the machine between two looks."""
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
        resource.RLIMIT_FSIZE: limits.disk * MB,
    }
    if sys.platform == "linux":
        # Languages' runtimes reserve more memory than they use.
        wanted[resource.RLIMIT_DATA] = 4 * limits.memory * MB
        with suppress(OSError):  # The limit counts all of the user's threads, not the program's.
            existing = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
            wanted[resource.RLIMIT_NPROC] = existing + _SPARE_THREADS
    for kind, limit in wanted.items():
        _soft, hard = resource.getrlimit(kind)
        lower = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (lower, lower))
