"""Windows' counterpart of a process group. Its processes end when its handle is closed, which the
system does by itself if the owner is killed."""

import ctypes
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE = 0x2000


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("unused", c_size_t * 4),
        ("classes", c_uint32 * 2),
    )


class _Limits(ctypes.Structure):
    """The layout of JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (("basic", _BasicLimits), ("counters", c_uint64 * 6), ("memory", c_size_t * 4))


class Job:
    def __init__(self, process_handle: int) -> None:
        self._kernel = kernel = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined]
        kernel.CreateJobObjectW.restype = c_void_p
        self._handle = job = c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _Limits(_BasicLimits(flags=_KILL_ON_CLOSE))
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, c_void_p(process_handle))

    def close(self) -> None:
        self._kernel.CloseHandle(self._handle)
