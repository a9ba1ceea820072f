import os
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.support import ROOT, process
from tiltyard import __version__
from tiltyard.frontends.web.site.node import CLIENT

HEAVY = {"numpy", "numba", "highspy", "textual", "rich", "matplotlib", "jinja2", "joblib"}


def test_a_wheel_plays_outside_the_checkout_in_both_languages(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, ROOT], check=True)
    packed = set(zipfile.ZipFile(*tmp_path.glob("*.whl")).namelist())
    client = CLIENT.rglob("*.*")
    assert {path.relative_to(ROOT).as_posix() for path in client} <= packed
    venv.create(tmp_path / "venv")
    scripts = tmp_path / ("venv/Scripts" if os.name == "nt" else "venv/bin")
    install = [*pip, "--python", tmp_path / "venv", "install", *offline, *tmp_path.glob("*.whl")]
    subprocess.run(install, check=True)
    for locale, ending in (("en", "Game over"), ("ru", "Игра окончена")):
        ran = process(
            *("hero", "--seed", "3", "--lang", locale),
            typed=b"1\n" * 99,
            command=[scripts / "tiltyard"],
            cwd=tmp_path,
            PYTHONPATH="",
        )
        assert ran.stdout.decode().splitlines()[-1].endswith(ending)


def test_the_version(cli):
    assert cli("--version")[:2] == (0, f"tiltyard {__version__}\n")


@pytest.mark.parametrize(
    "game",
    [
        "hero",
        "duel 4/2/2:human 2/4/2:scholar",
        "cards",
        "armoury",
        "campaign",
        "duel 4/2/2:human 2/4/2:perfect --rules quick --coach",
    ],
)
def test_a_line_game_loads_no_heavy_library(game):
    code = "import sys; from tiltyard.cli.main import main; main(); print(*sys.modules)"
    ran = process(*game.split(), command=[sys.executable, "-c", code])
    loaded = set(ran.stdout.decode().splitlines()[-1].split())
    assert "tiltyard.frontends.console.terminal" in loaded
    assert not loaded & HEAVY
