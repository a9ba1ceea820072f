import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NamedTuple

import pytest
from hypothesis import settings

from scripts.client import missing_programs
from tests.support import ROOT
from tiltyard.cli.main import main
from tiltyard.frontends.console.signals import ENDING
from tiltyard.i18n import language

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # Textual makes so many objects that collecting them is slow.

# A run in the background ignores these, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
for number in ENDING:
    signal.signal(number, signal.SIG_DFL)

# Or every test, with its new home, would compile the kernels again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(ROOT / ".pytest_cache/compiled"))
os.environ.setdefault("MPLCONFIGDIR", str(ROOT / ".pytest_cache/matplotlib"))


def pytest_terminal_summary(terminalreporter):
    if missing := missing_programs():
        terminalreporter.section("THE BROWSER EDITION WAS NOT CHECKED", "!", red=True, bold=True)
        terminalreporter.line(
            f"Install {' and '.join(missing)}. See docs/contributing.md.", red=True
        )


def pytest_sessionfinish():
    gc.freeze()  # Pytest's last collections would take seconds to go through the solvers' caches.


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has saves of its own, in English, on a screen of no set width."""
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TILTYARD_COMMAND", "tiltyard")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "NO_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    if os.name == "nt":  # The tests read pipes as UTF-8. scripts/windows_tour.py tries the default.
        monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    yield tmp_path / "home"
    language.use("en")


@pytest.fixture(autouse=True)
def quick_saves(request, monkeypatch):
    """Only the store's own tests wait for the disk after every move."""
    if request.path.parent.name != "store":
        monkeypatch.setattr("tiltyard.store.database.SYNCHRONOUS", "OFF")


@pytest.fixture
def shared_solutions(home, tmp_path_factory):
    """Tests that only use solutions share one run's. A test of solving must begin without any."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "solutions"
    shared.mkdir(exist_ok=True)
    (home / "cache").mkdir(parents=True)
    with suppress(OSError):  # Windows may refuse a link, and then each test solves for itself.
        (home / "cache/solutions").symlink_to(shared, target_is_directory=True)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process. `typed` is bytes, or answers with spaces between them."""
    # Progress lines depend on the machine's speed, so they are tested apart.
    monkeypatch.setattr("tiltyard.frontends.console.progress._QUIET_SECONDS", 3600)

    def run(*arguments, typed=""):
        if isinstance(typed, str):
            typed = "".join(f"{answer}\n" for answer in typed.split()).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    return write
