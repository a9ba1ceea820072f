"""What several test files share."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest

from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match
from tiltyard.core.progress import unwatched
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.puzzle.files import numbered
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.session.session import Session
from tiltyard.store.saves import Saves

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests/samples"
COMMAND = [sys.executable, "-m", "tiltyard"]
FIGHTERS = to_setup([parse_fighter("4/2/2"), parse_fighter("3/2/3")])  # equal agility: coins
TABLES = {
    "hero": ([HUMAN], {}),
    "duel": ([HUMAN, "scholar"], FIGHTERS),
    "cards": ([HUMAN, "reader"], {}),
    "campaign": ([HUMAN, "rivals"], {}),
    "saga": ([HUMAN, "gamblers"], built_in().as_setup()),
    "puzzle": ([HUMAN], numbered(4)),
}
LINE_END = os.linesep.encode()
NO_TERMINAL = "needs a POSIX terminal"
needs_terminal = pytest.mark.skipif(os.name != "posix", reason=NO_TERMINAL)


def record_of(game, seed=1, preset="classic", **rules):
    players, setup = TABLES[game]
    return GAMES[game].new_record(
        GAMES[game].game().presets[preset].changed(rules), players, seed, setup
    )


def whim(game, state, rng):
    """A legal move at random, but slow to end a game of cards."""
    moves = game.legal_moves(state)
    return "round" if "round" in moves and rng.random() < 0.9 else rng.choice(moves)


def match_of(record):
    """A match in which a whim plays the person's seat."""
    opponents = GAMES[record.game].opponents()
    match = Match(GAMES[record.game].game_of(record), record.seed)
    match.computers = {
        seat: opponents.get(name, lambda _view, rng: whim(match.game, match.state, rng))
        for seat, name in enumerate(record.players)
    }
    return match


def played(record):
    match = match_of(record)
    return match, list(match.advance())


def after(game, *moves):
    """The match after these moves, and all their events."""
    match = Match(game)
    return match, [event for step in match.replay(moves) for event in step.events]


def saved(game_id=1):
    with Saves() as saves:
        return saves.load(game_id)


def save_unplayed(record):
    """Saves a game at its first question, as earlier releases did."""
    match = Match(game_of(record), record.seed)
    with Saves() as saves:
        saves.add(record._replace(moves=tuple(step.move for step in match.advance())))


def final_state(game, state):
    """A position's figures, under the names that the release guard has recorded.

    When a state class changes its shape, change the way to a figure here, and never its name.
    """

    def named(holder, names):
        return {name: getattr(holder, name) for name in names.split()}

    if game == "hero":
        return named(state, "lives attack kills turn dead")
    if game == "duel":
        return named(state, "health stamina rounds")
    if game == "cards":
        table = named(state.table, "chips deck super_result")
        return table | named(state.table.tally, "won lost ties best_pot thrown faced")
    own = "might debt champion" if game == "saga" else "days curse tourneys lessons winnings"
    run = named(state.run, f"lives gold chapter kit slain super_game {own}")
    return run | named(state.run.build, "strength agility endurance")


def game_of(record):
    return GAMES[record.game].game_of(record)


def resumed(game_id, saves, warn):
    record = saves.load(game_id)
    return Session(GAMES[record.game], record, saves, warn, game_id)


def advisor_of(name, game):
    return GAMES[name].advisor()(game, unwatched)


def process(*arguments, typed=b"", command=COMMAND, cwd=ROOT, **environment):
    """What it prints comes with the same line ends on every system."""
    ran = subprocess.run(
        [*command, *arguments],
        input=typed,
        capture_output=True,
        cwd=cwd,
        env={**os.environ, **environment},
        timeout=120,
    )
    ran.stdout, ran.stderr = (one.replace(LINE_END, b"\n") for one in (ran.stdout, ran.stderr))
    return ran


def wait_for(condition):
    """Returns the first true value that the condition gives, or fails after a minute."""
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def without(*libraries, threads=True):
    """The command, on a Python that lacks these libraries, and perhaps threads and processes."""
    code = f"import sys; sys.modules.update(dict.fromkeys({libraries}))\n"
    if not threads:
        code += """import _thread, subprocess, threading
def refuse(*_, **__): raise RuntimeError("can't start new thread")
threading.Thread.start = _thread.start_new_thread = subprocess.Popen.__init__ = refuse
sys.modules["multiprocessing"] = None
"""
    return [sys.executable, "-c", code + "import tiltyard.cli.main as m; sys.exit(m.main())"]


def terminal(*arguments, columns=80, command=COMMAND, **environment):
    """The command in a real pseudo-terminal."""
    if os.name != "posix":
        pytest.skip(NO_TERMINAL)
    child = pexpect.spawn(
        command[0],
        [*command[1:], *arguments],
        cwd=str(ROOT),
        env={**os.environ, "TERM": "xterm", **environment},
        dimensions=(24, columns),
        encoding="utf-8",
        timeout=60,
    )
    child.delaybeforesend = None
    return child


def play_out(child, answer):
    """Answer each prompt with `answer(text since the last one)`; all the text, and the status."""
    text = ""
    while child.expect(["\n> ", pexpect.EOF]) == 0:
        text += child.before + "\n> "
        child.sendline(answer(child.before))
    child.close()
    return text + child.before, child.exitstatus


def sampled(cases, step):
    """Every so many of the cases are usual, and the others are left to `-m thorough`."""
    return [
        pytest.param(one, marks=pytest.mark.thorough if at % step else ())
        for at, one in enumerate(cases)
    ]
