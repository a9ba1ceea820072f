"""Lint the browser client, and check its types and its browsers: python -m scripts.client [--write]

With --write, the linter also formats the files and mends what it can.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import DEVNULL
from unittest.mock import patch

from scripts.libraries import ROOT
from tiltyard.classroom.doors import doors
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import unwatched
from tiltyard.frontends.web.site.build import built_site
from tiltyard.frontends.web.site.node import check_node, installed_tools, workspace
from tiltyard.games import GAMES

_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_CACHE = ROOT / ".pytest_cache/site"
_LONGEST_BUILD_SECONDS = 900
_CHECKERS_TOOLS = "postcss,typescript/sync,typescript/ast/is"


def chromium() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def has_node() -> bool:
    try:
        check_node()
    except Refusal:
        return False
    return True


def missing_programs() -> list[str]:
    return ["Node.js"] * (not has_node()) + ["Chromium"] * (not chromium())


@contextmanager
def checkouts_cache() -> Iterator[None]:
    """The tools and the site stay in the checkout, apart from the player's own."""
    with patch.dict(os.environ, TILTYARD_HOME=str(_CACHE)):
        yield


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """An empty database is the lock, since it works on every system and ends with its process."""
    _CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(_CACHE / "lock", timeout=_LONGEST_BUILD_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def site() -> Path:
    """If several processes ask at once, one builds the site and the others wait for it."""
    with _one_at_a_time(), checkouts_cache():
        return built_site(GAMES, doors, unwatched)


def node_module(path: str) -> Path:
    with checkouts_cache():
        return installed_tools() / "node_modules" / path


def newer_than_the_oldest_browsers(folder: Path) -> str:
    """A line for each thing in a workspace's client that one of those browsers lacks."""
    bundler = ["node", str(node_module("rolldown/bin/cli.mjs")), "--logLevel", "warn"]
    options = ["--platform", "node", "--external", _CHECKERS_TOOLS, "--file", "compatibility.js"]
    subprocess.check_call([*bundler, "compatibility.ts", *options], cwd=folder, stdout=DEVNULL)
    return subprocess.check_output(["node", "compatibility.js"], cwd=folder, encoding="utf-8")


def main(options: list[str]) -> int:
    if not has_node():
        return 0  # The tests say so at their end, where it will be seen.
    lint = ["node", str(node_module("@biomejs/biome/bin/biome")), "check", "--error-on-warnings"]
    status = subprocess.call([*lint, *options], cwd=ROOT)
    compiler = ["node", str(node_module("typescript/bin/tsc")), "--project"]
    with checkouts_cache(), workspace() as folder:
        for project in (".", "worker"):
            status |= subprocess.call([*compiler, project], cwd=folder)
        if too_new := newer_than_the_oldest_browsers(folder):
            print(too_new, end="")
            status |= 1
        # The class page's script is not built, so its types stand in its comments.
        options = [
            "--ignoreConfig",
            "--checkJs",
            "--strict",
            "--noEmit",
            "--moduleDetection",
            "force",
        ]
        status |= subprocess.call(
            [*compiler[:2], *options, *ROOT.glob("tiltyard/classroom/**/*.js")]
        )
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
