"""Node's tools. They are installed in the cache, since an installed package may be read-only."""

import hashlib
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from os import environ, urandom
from pathlib import Path

import tiltyard
from tiltyard.core.errors import Refusal
from tiltyard.store.home import cache_folder

PACKAGE = Path(tiltyard.__file__).parent
CLIENT = PACKAGE / "frontends/web/client"


def web_cache() -> Path:
    return Path(cache_folder(), "web").absolute()


def check_node() -> str:
    """Returns Node's version, system and processor, which decide what npm installs."""
    node, found = shutil.which("node"), ""
    if node and shutil.which("npm"):
        facts = "[process.version, process.platform, process.arch].join()"
        found = subprocess.run([node, "-p", facts], capture_output=True, text=True).stdout
    version = tuple(map(int, re.findall(r"\d+", found)))
    if not ((20, 19) <= version < (21,) or version >= (22, 12)):  # Vite works with these alone.
        raise Refusal(
            "building the site needs Node.js 22.12 or later (20.19 also works), with npm; install "
            "it from nodejs.org, and try again"
        )
    return found


@contextmanager
def workspace() -> Iterator[Path]:
    """Yields a copy of the client, in reach of the tools."""
    with _scratch(installed_tools()) as folder:
        shutil.copytree(
            CLIENT,
            folder,
            ignore=shutil.ignore_patterns("node_modules"),
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
        yield folder


def installed_tools() -> Path:
    """Returns the folder of npm's packages, installing them once for each Node and lock file."""
    wanted = check_node().encode() + (CLIENT / "package-lock.json").read_bytes()
    pins = hashlib.sha256(wanted).hexdigest()[:12]
    if not (tools := web_cache() / f"tools-{pins}").exists():
        with _scratch(web_cache()) as folder:
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(CLIENT / name, folder / name)
            whole = ["--include=dev", "--include=optional"]  # The user's settings may omit these.
            npm(folder, ["ci", *whole, "--ignore-scripts", "--no-audit", "--no-fund"])
            npm(folder, ["run", "probe"])  # npm does not report a tool's missing binary.
            put_in_place(folder, tools)
    return tools


def npm(folder: Path, arguments: list[str], variables: Mapping[str, str] = {}) -> None:
    ran = subprocess.run(
        [shutil.which("npm") or "npm", *arguments],
        cwd=folder,
        env={**environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if ran.returncode:
        said = " ".join(ran.stdout.split())[:1500]
        raise Refusal("'npm {command}' failed: {said}", command=arguments[0], said=said)


def put_in_place(made: Path, target: Path) -> None:
    """Renames `made` to `target`, unless another build came first, and removes older versions."""
    with suppress(OSError):
        made.rename(target)
    for older in target.parent.glob(target.name.partition("-")[0] + "-*"):
        if older != target:
            shutil.rmtree(older, ignore_errors=True)


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    (folder := parent / f"draft-{urandom(6).hex()}").mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
