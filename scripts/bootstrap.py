"""What `./play` and `./check` do. It runs before anything is installed, on any Python 3."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

from scripts.libraries import PYTHON, ROOT, Libraries
from scripts.setup_messages import say
from tiltyard.frontends.console.encodings import use_console_code_page

OLDEST = (3, 11)
FOR_PLAYING = ("colorama", "charset-normalizer", "textual", "numpy", "highspy")
"""The others are the lab's, and are installed when a command first needs them."""
_PREPARATIONS = (
    ["pytest", "--collect-only", "-q", "-p", "no:cacheprovider"],
    ["python", "-c", "from scripts import client; client.missing_programs() or client.site()"],
)
"""These compile the tests' modules and build the site, or every worker would stop to do so.
If one fails, the tests meet the same error and report it."""


def play(arguments: list[str]) -> int:
    use_console_code_page()
    _need_recent_python()
    libraries = Libraries()
    if arguments[:1] == ["--install"]:
        return 0 if _install(libraries, arguments[1:] or libraries.of_the_product()) else 1
    if wanted := libraries.pending(FOR_PLAYING):
        say("Setting up in .venv, which is done once...", "Устанавливаем библиотеки в .venv...")
        _install(libraries, wanted)
    python = str(PYTHON) if libraries.has_venv else sys.executable
    # -P: a `tiltyard` folder in the current directory must not stand in for the checkout's.
    command = [python, "-P", "-m", "tiltyard", *arguments]
    pending = libraries.pending(libraries.of_the_product()) if libraries.has_venv else []
    environment = dict(
        _environment(),
        TILTYARD_COMMAND=_started_as(),
        TILTYARD_INSTALLER=str(ROOT / "play"),
        TILTYARD_PENDING=" ".join(pending),
    )
    return _become(command, environment)


def install_for_checks() -> bool:
    libraries = Libraries()
    return not libraries.install(list(libraries.requirements))


def check(arguments: list[str]) -> int:
    from concurrent.futures import ThreadPoolExecutor

    _need_recent_python()
    if not install_for_checks():
        return 1
    workers = min((os.cpu_count() or 1) + 1, 6)  # Some tests wait, so a spare one fills the gaps.
    # These compile the lab's kernels. They go first, or several workers would each compile them.
    first = [] if arguments else ["tests/lab/test_duel_odds.py", "tests/lab/test_duel_solution.py"]
    rest = arguments or [f"--ignore={path}" for path in first]
    steps = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["lint-imports"],
        ["python", "-m", "scripts.client"],
        *[["pytest", "-q", *first]] * bool(first),
        ["pytest", "-q", "-n", str(workers), "--dist", "worksteal", *rest],
    )
    # All steps but the last use one core. Another checks the types, and then prepares for the last.
    beside = ThreadPoolExecutor(1)
    try:
        checking = beside.submit(_captured, "mypy", "--strict")
        for step in () if arguments else _PREPARATIONS:
            beside.submit(_captured, *step)
        is_clean = all(_passes(*step) for step in steps)
        print("== mypy --strict", flush=True)
        types = checking.result()
        sys.stdout.buffer.write(types.stdout + types.stderr)
    finally:
        beside.shutdown(cancel_futures=True)
    return 0 if is_clean and not types.returncode else 1


def _captured(tool: str, *options: str) -> subprocess.CompletedProcess[bytes]:
    command = [str(PYTHON.parent / tool), *options]
    return subprocess.run(command, cwd=ROOT, env=_environment(), capture_output=True)


def _passes(tool: str, *options: str) -> bool:
    print("==", tool, *options, flush=True)
    return not subprocess.call([str(PYTHON.parent / tool), *options], cwd=ROOT, env=_environment())


def _install(libraries: Libraries, names: list[str]) -> bool:
    if unknown := [name for name in names if name not in libraries.requirements]:
        say(f"Tiltyard uses no library {unknown[0]}.", f"Библиотека {unknown[0]} игре не нужна.")
        return False
    try:
        failed = ", ".join(libraries.install(names))
    except KeyboardInterrupt:
        sys.exit(130)
    if failed:
        again = f"{_started_as()} --install"
        say(
            f"Could not install {failed}. The rest of Tiltyard still works. To try again: {again}",
            f"Не удалось установить {failed}. Остальное работает. Повторить установку: {again}",
        )
    return not failed


def _started_as() -> str:
    """The command that messages tell the user to type."""
    own = f"py -3 {sys.argv[0]}" if os.name == "nt" else sys.argv[0]
    return os.environ["TILTYARD_COMMAND"] if "TILTYARD_PENDING" in os.environ else own


def _environment() -> dict[str, str]:
    paths = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))
    # Set-up compiles no library, so Python must be free to keep what it compiles.
    return dict(os.environ, PYTHONPATH=os.pathsep.join(paths), PYTHONDONTWRITEBYTECODE="")


def _need_recent_python() -> None:
    if sys.version_info >= OLDEST:
        return
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        found = shutil.which(f"python3.{minor}")
        if found and subprocess.call([found, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            sys.exit(_become([found, *sys.argv], dict(os.environ)))
    say("Tiltyard needs Python 3.11 or later.", "Для «Ристалища» нужен Python 3.11 или новее.")
    sys.exit(2)


def _become(command: list[str], environment: dict[str, str]) -> int:
    if os.name != "nt":
        os.execve(command[0], command, environment)
    import signal

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle.
    return subprocess.call(command, env=environment)
