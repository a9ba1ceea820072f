"""The program's screens, captured by running it."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tiltyard.classroom.report.inputs import RULES_FILE, Inputs
from tiltyard.classroom.report.source import PACKAGE, Span
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.fighters import MAX_NAME
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.i18n import language
from tiltyard.i18n.lines import printable
from tiltyard.store.home import cache_folder

COLUMNS = 80
_COLOUR_CODE = re.compile(r"\x1b\[([0-9;]*)m")
_COLOURS = {"1": "bright", "31": "red", "32": "green", "35": "magenta", "36": "cyan"}
_NO_SUCH_KEY = "7"


class Capture(NamedTuple):
    command: str
    lines: list[list[Span]]

    def top(self, height: int) -> list[list[Span]]:
        return _first_paragraphs(self.lines, height)

    def bottom(self, height: int) -> list[list[Span]]:
        return _first_paragraphs(self.lines[::-1], height)[::-1]


def _first_paragraphs(lines: list[list[Span]], height: int) -> list[list[Span]]:
    """At most so many lines, cut at a blank one so that no round is split."""
    ends = [number for number, line in enumerate([*lines, []][: height + 1]) if not line]
    return lines[: max(ends, default=height)]


def capture_screens(
    inputs: Inputs, control: Sequence[Round], progress: Progress
) -> dict[str, Capture]:
    """Captures the screens in a temporary home, so the games stay out of the user's history."""
    screens, scripts = {}, list(_scripts(inputs, control))
    try:
        with tempfile.TemporaryDirectory(prefix="tiltyard-", ignore_cleanup_errors=True) as folder:
            Path(folder, RULES_FILE).write_text(inputs.rules_toml(), encoding="utf-8")
            for name, arguments, answers in scripts:
                screens[name] = _run(folder, arguments, answers)
                progress(len(screens) / len(scripts))
    except OSError as error:
        raise _not_captured(error.strerror) from error
    return screens


def command_line(arguments: Sequence[str]) -> str:
    return printable(shlex.join(["tiltyard", *arguments]))


def _scripts(
    inputs: Inputs, control: Sequence[Round]
) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each screen's name, its command, and what is typed."""
    first, second = inputs.fighters
    rules = ["--rules", inputs.rules_source]
    stats = [str(first.build.strength), str(first.build.agility)]
    answers = ["1", printable(first.name)[:MAX_NAME], *stats, "1", "Q"]
    yield "setup", ["duel", *rules, "--seed", str(inputs.seed)], answers

    # The script types the first fighter's moves, and the seed reproduces everything else.
    by_hand = inputs._replace(fighters=(first._replace(strategy=HUMAN), second))
    moves = inputs.rules.move_table(inputs.builds[0])
    asked = (one for one in control if len(moves.affordable(one.stamina_before[0])) > 1)
    keys = [str(ACTIONS.index(played.actions[0]) + 1) for played in asked]
    yield "fight", by_hand.arguments("duel"), [_NO_SUCH_KEY, *keys]

    yield "solution", ["lab", "solve", "duel", *map(str, inputs.builds), *rules], []


def _run(folder: str, arguments: Sequence[str], answers: Sequence[str]) -> Capture:
    search_path = filter(None, (str(PACKAGE.parent), os.environ.get("PYTHONPATH")))
    environment = {
        "NUMBA_CACHE_DIR": os.path.abspath(cache_folder()),  # This avoids compiling again.
        **os.environ,
        "TILTYARD_HOME": folder,
        "PYTHONPATH": os.pathsep.join(search_path),
        "LANGUAGE": language.current(),
        "COLUMNS": str(COLUMNS),
        "TERM": "xterm",
        "PYTHONIOENCODING": "utf-8",
        "NO_COLOR": "",
    }
    ran = subprocess.run(
        [sys.executable, "-m", "tiltyard.classroom.report.fake_terminal", *arguments],
        input="".join(f"{answer}\n" for answer in answers).encode(),
        capture_output=True,
        cwd=folder,
        env=environment,
    )
    if ran.returncode:
        last_words = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise _not_captured(last_words or ran.returncode)
    lines = ran.stdout.decode().rstrip("\n").split("\n")
    return Capture(command_line(arguments), [_spans(line) for line in lines])


def _not_captured(why: object) -> Refusal:
    return Refusal("the game's screens could not be captured: {why}", why=why)


def _spans(line: str) -> list[Span]:
    pieces = ["0", *_COLOUR_CODE.split(line)]  # Codes and their texts take turns.
    coloured = zip(pieces[::2], pieces[1::2], strict=True)
    return [Span(text, _COLOURS.get(code, "")) for code, text in coloured if text]
