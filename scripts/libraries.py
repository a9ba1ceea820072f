"""The pinned libraries in .venv, and a record of which have been installed or have failed."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
PROJECT = ROOT / "pyproject.toml"
_RECORD = VENV / "libraries.json"
_RETRY_SECONDS = 24 * 3600
# A source build would need a compiler, and take long to fail without one.
_PIP_OPTIONS = ["--quiet", "--only-binary", ":all:", "--retries", "1"]
_PIP_OPTIONS += ["--no-compile"]  # Python compiles the few modules that it uses, when it uses them.
_PIP_OPTIONS += ["-c", str(CONSTRAINTS)]


class Libraries:
    def __init__(self) -> None:
        """The record starts afresh when the requirements, the pins or the folder have changed."""
        digest = zlib.crc32(PROJECT.read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT))
        with suppress(OSError, ValueError, KeyError, TypeError):
            self._record: dict[str, Any] = json.loads(_RECORD.read_bytes())
            if self._record["digest"] == digest and self.has_venv:
                return
        self._record = {"digest": digest, **_wanted(), "installed": [], "failed": {}}

    @property
    def has_venv(self) -> bool:
        return PYTHON.exists() and any(PYTHON.parent.glob("pip*"))

    @property
    def requirements(self) -> dict[str, list[str]]:
        """The lines of pyproject.toml for each library, with the tools of `./check`."""
        return {**self._record["product"], **self._record["tools"]}

    def of_the_product(self) -> list[str]:
        return list(self._record["product"])

    def pending(self, names: Iterable[str]) -> list[str]:
        """Those that are not installed, unless they have failed in the last day."""
        failed, since = self._record["failed"], time.time() - _RETRY_SECONDS
        return [name for name in self._missing(names) if failed.get(name, 0) < since]

    def install(self, names: list[str]) -> list[str]:
        """Returns those that failed. One that fails does not keep the others out."""
        if not (names := self._missing(names)):
            return []
        if not self.has_venv and not _run([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            return names
        failed = []
        if not self._pip(names):
            failed = names if len(names) == 1 else [one for one in names if not self._pip([one])]
        self._record["installed"] += [name for name in names if name not in failed]
        self._record["failed"].update(dict.fromkeys(failed, time.time()))
        with suppress(OSError):
            _RECORD.write_text(json.dumps(self._record))
        return failed

    def _missing(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name not in self._record["installed"]]

    def _pip(self, names: list[str]) -> bool:
        lines = [line for name in names for line in self.requirements[name]]
        return _run([str(PYTHON), "-m", "pip", "install", *_PIP_OPTIONS, *lines])


def _wanted() -> dict[str, dict[str, list[str]]]:
    import tomllib

    text = tomllib.loads(PROJECT.read_text(encoding="utf-8"))
    tools = text["dependency-groups"]["check"] + text["project"]["optional-dependencies"]["rl"]
    return {"product": _by_name(text["project"]["dependencies"]), "tools": _by_name(tools)}


def _by_name(lines: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in lines:
        found.setdefault(re.split(r"[^\w-]", line)[0], []).append(line)
    return found


def _run(command: list[str]) -> bool:
    """The game's own input and output may be pipes, so setting up touches neither."""
    quiet = dict(os.environ, PIP_DISABLE_PIP_VERSION_CHECK="1")
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=quiet) == 0
