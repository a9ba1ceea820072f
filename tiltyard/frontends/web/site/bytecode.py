"""Compiles the game for the browser, where compiling would take longer than all other loading.

The site's build runs this under Pyodide, in a folder that holds the package's sources and
those of charset-normalizer.
"""

import ast
import codecs
import json
import lzma
import marshal
import pkgutil
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import tiltyard
from tiltyard.frontends.web.later import LISTING
from tiltyard.store.files import ENCODINGS

_UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # This header of PEP 552 needs no source.
# These standard modules cannot work in a browser, or are code pages that no file is read in.
_LEFT_OUT = re.compile(
    r"multiprocessing/|_pyrepl/|encodings/(cp|iso|mac|koi|euc|gb|big5|shift|hz|johab|kz|ptcp|tis)"
)
_ARCHIVES = ("python_stdlib", "tiltyard", "later", "library")


def pack(at_start: str, for_first_move: str) -> None:
    """Writes the archives. Each argument names modules, in JSON.

    python_stdlib.zip has what Pyodide imports as it starts, and tiltyard.xz what else a first move
    needs. later.zip has the rest of the game. library.zip has the standard modules that only a
    user's bot may want, as source, which is smaller.
    """
    started = {name.partition(".")[0] for name in json.loads(at_start)}
    first, used, listing = set(json.loads(for_first_move)), _all_used(), {}
    with ExitStack() as stack:
        archives = {one: stack.enter_context(ZipFile(f"{one}.zip", "w")) for one in _ARCHIVES}
        for usual, name, data in _files():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            is_code, is_used = name.endswith(".py"), module in used or usual == "tiltyard"
            if FrozenImporter.find_spec(module) or (not is_used and _LEFT_OUT.match(name)):
                continue
            archive = usual if module.partition(".")[0] in started or not is_code else "tiltyard"
            if is_code and module not in first:
                archive = listing[module] = "later" if is_used else "library"
            _add(archives[archive], name, data, is_code and archive != "library")
        _add(archives["tiltyard"], LISTING, json.dumps(listing).encode(), False)
    Path("tiltyard.xz").write_bytes(lzma.compress(Path("tiltyard.zip").read_bytes()))


def _all_used() -> set[str]:
    for module in pkgutil.walk_packages(tiltyard.__path__, "tiltyard.", lambda _name: None):
        with suppress(ImportError):  # It needs a library or a system that the browser lacks.
            if "site" not in module.name.split("."):
                pkgutil.resolve_name(f"{module.name}:")
    pkgutil.resolve_name("charset_normalizer")
    for encoding in ENCODINGS:
        codecs.lookup(encoding)
    return set(sys.modules)


def _files() -> Iterator[tuple[str, str, bytes]]:
    """Yields each file's usual archive, its name and its content."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        yield from (("python_stdlib", name, library.read(name)) for name in library.namelist())
    for path in sorted([*Path("tiltyard").rglob("*.*"), *Path("charset_normalizer").iterdir()]):
        if not {"__pycache__", "site"} & set(path.parts):
            yield "tiltyard", str(path), path.read_bytes()


def _add(archive: ZipFile, name: str, data: bytes, is_compiled: bool) -> None:
    if is_compiled:
        code = compile(_unannotated(data), name, "exec", dont_inherit=True, optimize=2)
        name, data = f"{name}c", _UNCHECKED + marshal.dumps(code)
    is_packed_whole = archive.filename == "tiltyard.zip"
    archive.writestr(ZipInfo(name), data, ZIP_STORED if is_packed_whole else ZIP_DEFLATED, 9)


def _unannotated(source: bytes) -> ast.Module:
    """Drops the annotations of functions, each of which would be compiled to a function itself."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree
