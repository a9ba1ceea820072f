"""The folder in which compiled kernels are kept between runs."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tiltyard.store.files import check_writable
from tiltyard.store.home import cache_folder


def has_machine_code(kernel: Callable[..., Any]) -> bool:
    return bool(_files_of(kernel))


def prepared_folder(kernel: Callable[..., Any]) -> Path:
    """Returns the folder, after deleting outdated code and this kernel's damaged code. Raises
    OSError if it cannot be written, because Numba's own test of that can hang on Windows."""
    folder = _folder()
    if not folder.exists():
        for outdated in folder.parent.glob("kernels-*"):
            shutil.rmtree(outdated, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
    for place in (folder, *folder.glob("*/")):
        check_writable(str(place))
    if not all(map(_is_intact, files := _files_of(kernel))):
        for path in files:
            path.unlink(missing_ok=True)
    return folder


def write_checksums(kernel: Callable[..., Any]) -> None:
    """Numba does not check the code that it loads, and damaged code would crash the process."""
    with suppress(OSError):
        for path in _files_of(kernel):
            Path(f"{path}.crc").write_bytes(_checksum(path))


@cache
def _folder() -> Path:
    """The name is a hash of all the kernels, since Numba checks only a kernel's own file."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder())
    return base / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"


def _files_of(kernel: Callable[..., Any]) -> list[Path]:
    with suppress(OSError):
        return list(_folder().glob(f"*/*.{kernel.__name__}-*.nb[ic]"))
    return []


def _is_intact(path: Path) -> bool:
    with suppress(OSError):
        return Path(f"{path}.crc").read_bytes() == _checksum(path)
    return False


def _checksum(path: Path) -> bytes:
    return b"%d" % zlib.crc32(path.read_bytes())
