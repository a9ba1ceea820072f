"""Imports the modules that the browser does not fetch until they are needed.

site/bytecode.py packs them, and lists in later.json which archive holds each.
"""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from tiltyard.core.errors import Refusal

LISTING = "later.json"


class LaterModules:
    def __init__(self, folder: Path, fetch: Callable[[str], Any]) -> None:
        """`fetch` takes an archive's name, and gives the browser's bytes, or else nothing."""
        self._folder, self._fetch = folder, fetch
        self._archives: dict[str, str] = json.loads((folder / LISTING).read_bytes())

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in self._archives:
            return None
        archive = self._folder / f"{self._archives[name]}.zip"
        if not archive.exists():
            if not (data := self._fetch(archive.stem)):
                raise Refusal(
                    "a part of the game could not be fetched; connect to the network, and try again"
                )
            archive.write_bytes(data.to_bytes())
        spec = zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)
        if spec and spec.origin and name.startswith("tiltyard."):  # Its data files lie unpacked.
            spec.origin = spec.origin.replace(str(archive), str(self._folder))
        return spec


def install(folder: str, fetch: Callable[[str], Any]) -> None:
    # It must come first, or a package's empty folder in the standard library would pass for it.
    sys.meta_path.insert(0, LaterModules(Path(folder), fetch))
