"""All of play works without the lab's libraries, threads or child processes."""

import sys

import pexpect
import pytest

from tests.support import process, terminal, without
from tiltyard.games import GAMES
from tiltyard.games.duel.pages.builder import BuilderPage
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.session.pages.navigator import Navigator
from tiltyard.store.settings import Settings

HEAVY = ("numba", "scipy", "matplotlib", "joblib", "jinja2")
LIGHT = without(*HEAVY, threads=False)
BARE = without(*HEAVY, "numpy", "highspy", threads=False)


def lines(text):
    return (text.decode() if isinstance(text, bytes) else text).splitlines()


@pytest.mark.parametrize(
    ("game", "command", "answers"),
    [
        ("duel 4/2/2:human 2/4/2:perfect --rules quick", BARE, "2 3 4 " * 200),
        ("hero", LIGHT, "1 " * 200),
        ("cards --opponent master", LIGHT, "1 5 1 q"),
    ],
    ids=["duel", "hero", "cards"],
)
def test_a_coached_game_and_its_review_are_the_same(cli, tmp_path, game, command, answers):
    arguments, typed = (
        [*game.split(), "--coach", "--seed", "5"],
        answers.replace(" ", "\n").encode(),
    )
    for words in (arguments, ["review", "1"]):
        ran = process(*words, typed=typed, command=command, TILTYARD_HOME=str(tmp_path / "light"))
        assert (ran.returncode, b"coach" in ran.stderr) == (0, False)
        assert lines(ran.stdout) == lines(cli(*words, typed=typed).out)


@pytest.mark.parametrize("command", [BARE, without("numba")], ids=["no threads", "threads"])
def test_a_large_pair_shows_progress_and_stops_on_ctrl_c(command):
    child = terminal("duel", "1/2/5:human", "1/2/5:perfect", command=command)
    child.expect(r"\d%")
    child.sendintr()
    child.expect(pexpect.EOF, timeout=20)
    child.close()
    assert (child.exitstatus, "Traceback" in child.before) == (130, False)


def test_the_builder_needs_a_library_only_for_rules_of_ones_own(monkeypatch):
    monkeypatch.delitem(sys.modules, "tiltyard.games.duel.solver.match_ups", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    shell = Navigator(GAMES, Settings(), pytest.fail)
    assert "foes" in [one[0] for one in BuilderPage(shell, GAMES["duel"]).screen().scene]
    [line] = BuilderPage(shell, GAMES["duel"], DuelRules(health=3)).screen().lines
    assert "needs the library numpy" in line.text
