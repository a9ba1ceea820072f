"""Tries a clone as a Russian user of Windows would: py -3 -m scripts.windows_tour [FOLDER]

FOLDER is one in which this user may not write (by default, System32). scripts/wine.sh runs this
under Wine. It prints a line for each step, and exits with status 1 if any went wrong.
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from scripts.libraries import PYTHON, ROOT

assert sys.platform == "win32"
_PAGE = f"cp{ctypes.windll.kernel32.GetConsoleOutputCP() or ctypes.windll.kernel32.GetOEMCP()}"
_HUNG_BOT = "def bot(view):\n    print('thinking')\n    while True: pass\n"
_HUNG_PROGRAM = "import sys\ninput()\nprint('thinking', file=sys.stderr)\nwhile True: pass\n"
_RESTING_PROGRAM = "import sys\nfor line in sys.stdin: print('rest', flush=True)\n"
_CAUTIOUS_BOT = "def bot(view):\n    return view.legal_moves[-1]\n"


def play(command: str, *more: object, typed: str = "", **environment: str) -> str:
    """All that the command prints, decoded as PowerShell would, and then its exit status."""
    ran = subprocess.run(
        [sys.executable, str(ROOT / "play"), *command.split(), *map(str, more)],
        input=typed.replace(" ", "\r\n").encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | environment,
        timeout=600,
    )
    return f"{ran.stdout.decode(_PAGE)}[{ran.returncode}]"


def games() -> Iterator[tuple[str, str, list[str]]]:
    """Each step's name, what it printed, and what that must hold."""
    setting_up = [] if PYTHON.exists() else ["Устанавливаем"]
    yield "set-up", play("--version"), [*setting_up, "tiltyard 0.", "[0]"]
    yield "Hero", play("hero --seed 3 --coach", typed="1 " * 99), ["Наставник", "Игра окончена"]
    duel = "duel 4/2/2:human 2/4/2:perfect --rules quick --seed 1"
    yield "a save", play(duel, typed="4 4 "), ["py -3 ", "resume 2", "[0]"]
    yield "resuming", play("resume --coach", typed="2 4 " * 300), ["Наставник", "побеждает", "[0]"]
    yield "the review", play("review"), ["Разбор", "[0]"]
    yield "cards", play("cards --opponent master --seed 1", typed="1 " * 12), ["фиш", "[0]"]
    yield "the armoury", play("armoury", typed="9 "), ["Выберите пункт", "[0]"]
    yield "the campaign", play("campaign --seed 1 --coach", typed="1 2 " * 40), ["Наставник", "[0]"]
    yield "the history", play("history"), ["Поединок", "[0]"]


def lab(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    (bot := folder / "бот.py").write_text(_CAUTIOUS_BOT)
    tournament = "lab tournament --rules quick --builds 3/3/2 --jobs 2 --fights 20 scholar perfect"
    yield "a tournament", play(tournament, f"{bot}:bot"), ["бот.py:bot", "perfect", "[0]"]
    printed = play("lab report --rules quick --fights 999 --out", report := folder / "отчёт.html")
    yield "the report", printed + report.read_text("utf-8"), ["[0]", "<h2", "</html>"]
    printed = play("lab report --rules quick --fights 999 --out", word := folder / "отчёт.docx")
    yield "the Word report", printed + str(zipfile.is_zipfile(word)), ["[0]True"]


def classroom(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    (folder / "бот.py").write_text(_CAUTIOUS_BOT)
    (own := folder / "O'Neil").mkdir()
    for place in (folder, own):
        (place / "rests.py").write_text(_RESTING_PROGRAM)
    (own / "start.cmd").write_text(f'"{sys.executable}" rests.py\n', "utf-8-sig")
    rows = ["имя;бот;боец", "Аз;бот.py;4/2/2", "Буки;scholar;3/3/2", "Веди;нет.py;3/3/2"]
    rows += ["Глаголь;run:python rests.py;242", r"Добро;run:O'Neil\start;242"]
    (roster := folder / "группа.csv").write_text("\n".join(rows), "cp1251")
    tournament = "lab tournament --rules quick --fights 2 --jobs 2 --roster"
    yield "no sandbox", play(tournament, roster), ["в Windows песочницы нет", "--trust", "[2]"]
    held = ["1  Буки", "Глаголь: ничьих", "Добро: ничьих", "Веди снимается", "[0]"]
    yield "a trusted class", play(tournament, roster, "--trust"), held


def faults(folder: Path, forbidden: Path) -> Iterator[tuple[str, str, list[str]]]:
    yield "a forbidden folder", play("lab report --out", forbidden / "x.html"), ["доступ", "[2]"]
    odds = play("lab simulate 4/2/2 2/4/2 --fights 9", NUMBA_CACHE_DIR=str(forbidden))
    yield "a forbidden cache", odds, ["%", "[0]"]
    yield "a folder for a file", play("hero --rules", folder), ["это папка", "[2]"]
    (held := folder / "открыт.png").touch()
    with held.open("rb"):  # Like Excel, Python lets no one replace a file that it has open.
        printed = play("lab tournament random turtle --rules quick --builds 3/3/2 --chart", held)
    yield "a file held open", printed, ["открыт в другой программе", "[2]"]
    (bot := folder / "hung.py").write_text(_HUNG_BOT)
    yield "a hung bot", _after_killing_a_game(f"{bot}:bot"), ["the bot has ended"]
    (bot := folder / "hung_program.py").write_text(_HUNG_PROGRAM)
    printed = _after_killing_a_game(f'run:"{sys.executable}" "{bot}"')
    yield "a hung program", printed, ["the bot has ended"]


def _after_killing_a_game(bot: str) -> str:
    """The bot holds the pipe of standard error, which so closes only when the bot has ended."""
    command = [str(PYTHON), "-m", "tiltyard", "duel", f"4/2/2:{bot}", "2/4/2"]
    game = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert game.stderr
    if b"thinking" not in (first := game.stderr.readline()):
        return first.decode(_PAGE)
    game.kill()
    try:
        game.communicate(timeout=10)
    except subprocess.TimeoutExpired:
        return "the bot lives on"
    return "the bot has ended"


def main() -> int:
    forbidden = Path(sys.argv[1] if sys.argv[1:] else os.path.expandvars("%SystemRoot%/System32"))
    failures = 0
    os.environ.pop("LC_ALL", None)  # Wine needs it to start, but Windows has no such variable.
    with tempfile.TemporaryDirectory(prefix="Ристалище ") as name:
        os.environ["TILTYARD_HOME"], folder = name, Path(name)
        for step, printed, wanted in chain(
            games(), lab(folder), classroom(folder), faults(folder, forbidden)
        ):
            lacking = [words for words in wanted if words not in printed]
            is_well = not lacking and "Traceback" not in printed
            print("ok  " if is_well else "FAIL", step, flush=True)
            if not is_well:
                print(f"It lacks {lacking}, and ends:\n{printed[-1500:]}", flush=True)
            failures += not is_well
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
