"""What `./play` and `./check` do. It runs before anything is installed, on any Python 3."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def play(arguments: list[str]) -> int:
    _need_recent_python()
    python = str(PYTHON)
    if not _set_up("play"):
        _say(
            "Setting up failed. The line games need no libraries, so Tiltyard starts without them.",
            "Установка не удалась. Строчным играм библиотеки не нужны, запускаем без них.",
        )
        python = sys.executable
    # -P: a `tiltyard` folder in the current directory must not stand in for the checkout's.
    command = [python, "-P", "-m", "tiltyard", *arguments]
    started_as = f"py {sys.argv[0]}" if os.name == "nt" else sys.argv[0]  # for "To go on: ..."
    return _become(command, dict(_environment(), TILTYARD_COMMAND=started_as))


def check(arguments: list[str]) -> int:
    _need_recent_python()
    if not _set_up("check"):
        return 1
    steps = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy", "--strict"],
        ["lint-imports"],
        ["pytest", "-q", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *arguments],
    )
    for tool, *options in steps:
        print("==", tool, *options, flush=True)
        command = [str(PYTHON.parent / tool), *options]
        if subprocess.call(command, cwd=ROOT, env=_environment()):
            return 1
    return 0


def _set_up(purpose: str) -> bool:
    """Install the pinned requirements into .venv, unless these very ones are there already."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = list(project["project"]["dependencies"])
    if purpose == "check":
        wanted += project["dependency-groups"]["check"]
        wanted += project["project"]["optional-dependencies"]["rl"]
    constraints = ROOT / "constraints.txt"
    digest = hashlib.sha256(
        repr((wanted, str(ROOT))).encode() + constraints.read_bytes()
    ).hexdigest()
    stamp = VENV / f"ready-to-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return True
    _say("Setting up in .venv, which is done once...", "Устанавливаем библиотеки в .venv...")
    steps = [[str(PYTHON), "-m", "pip", "install", "-q", "-c", str(constraints), *wanted]]
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        steps.insert(0, [sys.executable, "-m", "venv", "--clear", str(VENV)])
    quiet = dict(os.environ, PIP_DISABLE_PIP_VERSION_CHECK="1")
    for step in steps:
        # The game's own input and output may be pipes, so setting up touches neither.
        if subprocess.call(step, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=quiet):
            return False
    stamp.write_text(digest)
    return True


def _environment() -> dict[str, str]:
    paths = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))
    return dict(os.environ, PYTHONPATH=os.pathsep.join(paths))


def _need_recent_python() -> None:
    if sys.version_info >= OLDEST:
        return
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        found = shutil.which(f"python3.{minor}")
        if found and subprocess.call([found, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            sys.exit(_become([found, *sys.argv], dict(os.environ)))
    _say("Tiltyard needs Python 3.11 or later.", "Для «Ристалища» нужен Python 3.11 или новее.")
    sys.exit(2)


def _become(command: list[str], environment: dict[str, str]) -> int:
    if os.name != "nt":
        os.execve(command[0], command, environment)
    import signal

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle.
    return subprocess.call(command, env=environment)


def _say(english: str, russian: str) -> None:
    hints = " ".join([*sys.argv, os.environ.get("LC_ALL") or os.environ.get("LANG", "")])
    words = hints.replace("=", " ").replace("_", " ").split()
    print(russian if "ru" in words and "en" not in sys.argv else english, file=sys.stderr)
