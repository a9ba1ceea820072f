"""Compiling with Numba, and keeping the machine code between runs."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from tiltyard.store.home import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
_INNER: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_INLINE: dict[str, Any] = {"_nrt": False, "forceinline": True}


def _code_folder() -> Path:
    """The cache folder, named by a hash of all kernels: Numba checks only a kernel's own file."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder())
    folder = base / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"
    if not folder.exists():
        for outdated in base.glob("kernels-*"):
            shutil.rmtree(outdated, ignore_errors=True)
    return folder


_FOLDER = _code_folder()


def helper(function: F) -> F:
    """Compiles a function that only kernels call. It makes no arrays, so counts no references."""
    return cast(F, numba.njit(**_INLINE, **_INNER, **_OPTIONS)(function))


def allocating_helper(function: F) -> F:
    return cast(F, numba.njit(**_INNER, **_OPTIONS)(function))


def kernel(function: F) -> F:
    """Compiles a function that Python calls. It releases the GIL, so threads run in parallel."""
    config: Any = numba.config
    if config.DISABLE_JIT:  # Kernels count on arithmetic that overflows and divides by 0 quietly.
        return np.errstate(all="ignore")(function)
    usual, config.CACHE_DIR = config.CACHE_DIR, str(_FOLDER)
    try:
        compiled = numba.njit(cache=True, **_OPTIONS)(function)
        folder, pattern = Path(compiled.stats.cache_path), f"*.{function.__name__}-*.nb[ic]"
        if not all(map(_is_intact, files := list(folder.glob(pattern)))):
            for path in files:
                path.unlink(missing_ok=True)
    except (RuntimeError, OSError):  # The cache folder cannot be written.
        return cast(F, numba.njit(**_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual

    @wraps(function)
    def call(*arguments: Any) -> Any:
        known = len(compiled.signatures)
        try:
            result = compiled(*arguments)
        except OSError:  # The code compiled, but could not be cached, so call it again.
            result = compiled(*arguments)
        if len(compiled.signatures) > known and compiled.stats.cache_misses:
            with suppress(OSError):
                for path in folder.glob(pattern):
                    Path(f"{path}.crc").write_bytes(_checksum(path))
        return result

    return cast(F, call)


def _is_intact(path: Path) -> bool:
    """Checks a cached file's checksum. Numba does not, and damaged code would crash the process."""
    with suppress(OSError):
        return Path(f"{path}.crc").read_bytes() == _checksum(path)
    return False


def _checksum(path: Path) -> bytes:
    return b"%d" % zlib.crc32(path.read_bytes())
