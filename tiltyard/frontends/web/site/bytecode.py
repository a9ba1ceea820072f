"""Compiles the game for the browser, where compiling would take longer than all other loading.

The site's build runs this under Pyodide, in a folder that holds the package's sources and
those of charset-normalizer.
"""

import codecs
import marshal
import pkgutil
import re
import sys
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import tiltyard
from tiltyard.store.files import ENCODINGS

_UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # This header of PEP 552 needs no source.
# These standard modules cannot work in a browser, or are code pages that no file is read in.
_LEFT_OUT = re.compile(
    r"multiprocessing/|_pyrepl/|encodings/(cp|iso|mac|koi|euc|gb|big5|shift|hz|johab|kz|ptcp|tis)"
)


def pack(library_archive: str, game_archive: str) -> None:
    """Writes both archives. Standard modules that the game never imports stay as smaller source."""
    for module in pkgutil.walk_packages(tiltyard.__path__, "tiltyard.", lambda _name: None):
        with suppress(ImportError):  # It needs a library or a system that the browser lacks.
            if "site" not in module.name.split("."):
                pkgutil.resolve_name(f"{module.name}:")
    pkgutil.resolve_name("charset_normalizer")
    for encoding in (*ENCODINGS, "cp437"):  # ZIP archives name their files in cp437.
        codecs.lookup(encoding)
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(library) as source, ZipFile(library_archive, "w") as archive:
        for name in source.namelist():
            is_used = f"{library}/{name}" in used
            if is_used or not _LEFT_OUT.match(name):
                _add(archive, name, source.read(name), is_used)
    with ZipFile(game_archive, "w") as archive:
        for path in sorted([*Path("tiltyard").rglob("*.*"), *Path("charset_normalizer").iterdir()]):
            if not {"__pycache__", "site"} & set(path.parts):
                _add(archive, str(path), path.read_bytes(), path.suffix == ".py")


def _add(archive: ZipFile, name: str, data: bytes, is_compiled: bool) -> None:
    if is_compiled:
        code = compile(data, name, "exec", dont_inherit=True, optimize=2)
        name, data = f"{name}c", _UNCHECKED + marshal.dumps(code)
    archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
