"""Compiles a kernel with Numba, together with the Python functions that it calls."""

from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from types import FunctionType
from typing import Any

import numba
import numpy as np

from tiltyard.games.duel.solver.kernels.machine_code import prepared_folder, write_checksums

Kernel = Callable[..., Any]
_CONFIG: Any = numba.config
IS_DISABLED = bool(_CONFIG.DISABLE_JIT)
# Without the GIL, threads can run in parallel. Each wrapper that is left out shortens compiling.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = {"no_cpython_wrapper": True}
_INLINE: dict[str, Any] = {"_nrt": False, "forceinline": True}

_lock = Lock()  # Two threads must not both compile a kernel.


def zeros(count: int) -> memoryview:
    return np.zeros(count).data


def bind(kernel: Kernel, *arguments: Any) -> Kernel:
    with _lock:
        compiled = _compiled(kernel)
    return partial(compiled, *map(_for_numba, arguments))


def _for_numba(argument: Any) -> Any:
    """Turns lists and buffers into arrays, inside plain and named tuples too."""
    if isinstance(argument, tuple):
        return getattr(argument, "_make", tuple)(map(_for_numba, argument))
    if isinstance(argument, list):
        table = np.array(argument)
        # Whole numbers are indices, and an unsigned index needs no test for a sign.
        return table if table.dtype.kind == "f" else table.astype(np.uint32)
    return np.asarray(argument) if isinstance(argument, memoryview) else argument


def _with_compiled_helpers(function: Any) -> Kernel:
    """A copy of the function that calls compiled helpers. The original still calls plain ones."""
    names = function.__globals__ | {"zeros": np.zeros, "INDEX": np.uint32}
    for name in function.__code__.co_names:
        if isinstance(names.get(name), FunctionType):
            names[name] = _compiled_helper(names[name])
    return FunctionType(function.__code__, names)


@cache
def _compiled_helper(helper: Kernel) -> Any:
    """A helper that makes no tables is inlined, and need not count references."""
    inline = {} if "zeros" in helper.__code__.co_names else _INLINE
    return numba.njit(**_OPTIONS, **_INNER, **inline)(_with_compiled_helpers(helper))


@cache
def _compiled(kernel: Kernel) -> Any:
    usual = _CONFIG.CACHE_DIR
    try:
        _CONFIG.CACHE_DIR = str(prepared_folder(kernel))
        compiled = numba.njit(cache=True, **_OPTIONS)(_with_compiled_helpers(kernel))
    except (RuntimeError, OSError):  # The cache folder cannot be written.
        return numba.njit(**_OPTIONS)(_with_compiled_helpers(kernel))
    finally:
        _CONFIG.CACHE_DIR = usual

    def call(*arguments: Any) -> Any:
        known = len(compiled.signatures)
        try:
            result = compiled(*arguments)
        except OSError:  # The code compiled, but could not be cached, so call it again.
            result = compiled(*arguments)
        if len(compiled.signatures) > known and compiled.stats.cache_misses:
            write_checksums(kernel)
        return result

    return call
