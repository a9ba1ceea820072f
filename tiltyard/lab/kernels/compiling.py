"""Compiling with Numba, and keeping the machine code between runs."""

import hashlib
import os
import shutil
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from tiltyard.store.home import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
_INNER: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_INLINE: dict[str, Any] = {"_nrt": False, "forceinline": True}


def _code_folder() -> Path:
    """Numba notices a change in a kernel's own file only, so the folder is named for them all."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder())
    folder = base / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"
    if not folder.exists():
        for outdated in base.glob("kernels-*"):
            shutil.rmtree(outdated, ignore_errors=True)
    return folder


_FOLDER = _code_folder()


def helper(function: F) -> F:
    """A function that only kernels call. It makes no arrays, so it need not count references."""
    return cast(F, numba.njit(**_INLINE, **_INNER, **_OPTIONS)(function))


def allocating_helper(function: F) -> F:
    return cast(F, numba.njit(**_INNER, **_OPTIONS)(function))


def kernel(function: F) -> F:
    """A function that Python calls. It runs without the GIL, so threads can share the cores."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(_FOLDER)
    try:
        compiled = numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # There is nowhere to write.
        compiled = numba.njit(**_OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual

    @wraps(function)
    def call(*arguments: Any) -> Any:
        loaded = len(compiled.signatures)
        try:
            return compiled(*arguments)
        except Exception:  # A damaged cache fails in any way that unpickling can.
            if loaded:
                raise
            shutil.rmtree(_FOLDER, ignore_errors=True)
            return compiled(*arguments)

    return cast(F, call)
