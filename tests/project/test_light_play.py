"""All of play works without the lab's libraries, threads or child processes."""

import json
import sys

import pexpect
import pytest

from tests.campaign.support import whole_run
from tests.support import process, record_of, terminal, without
from tiltyard.games import GAMES
from tiltyard.games.campaign.solver import tourneys
from tiltyard.games.duel.pages.builder import BuilderPage
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.saves import Saves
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


def before(step_is_wanted):
    """The record of a run, up to the first step that is wanted."""
    match, steps = whole_run(1)
    number = next(step.number for step in steps if step_is_wanted(step))
    return record_of("campaign", 1)._replace(moves=tuple(match.moves[:number]))


def in_the_final(step):
    return step.before.run.chapter == 2 and step.before.duel and step.mover == 0


def test_the_final_and_its_coach_are_the_same(cli):
    with Saves() as saves:
        for _ in range(2):
            saves.add(before(in_the_final), None)
    typed = b"2\n3\n4\n" * 20
    ran = process("resume", "1", "--coach", typed=typed, command=LIGHT)
    usual = cli("resume", "2", "--coach", typed=typed).out
    assert (ran.returncode, "Coach" in usual) == (0, True)
    assert lines(ran.stdout) == lines(usual.replace("Game 2", "Game 1"))
    assert json.loads(cli("export", 1).out)["moves"] == json.loads(cli("export", 2).out)["moves"]


@pytest.mark.parametrize("coached", [False, True])
def test_the_champion_is_solved_when_met_with_progress_on_screen(monkeypatch, coached):
    record, tasks = before(in_the_final), []
    monkeypatch.setattr(tourneys, "_solved", {})
    shell = Navigator(GAMES, Settings(), pytest.fail, tasks.append)

    def finish_task():
        tasks.pop().run()
        shell.handle(None)

    shell.play(record, coached)
    while tasks and (not coached or len(shell.pages) < 2 or not shell.pages[-1].screen().advice):
        finish_task()
    if coached:
        finish_task()  # The coach is hired, and finds that it must solve this tourney.
    else:
        shell.handle(Choose("4"))
    page = shell.pages[-1]
    assert (bool(page.screen().progress), len(tasks), tourneys._solved) == (True, 1, {})
    finish_task()
    assert (page.screen().progress, page.session.is_persons_turn) == (None, True)
    assert not coached or page.screen().advice.options
    shell.shut_down()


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
