"""If the sandbox is missing or does not hold, no program runs."""

import sys
from pathlib import Path

import pytest

from tiltyard.sandbox import box, confined, installed
from tiltyard.sandbox.probe import leaks

LEAKY = """
import sys, nono_py
from tiltyard.sandbox import system_calls
{}
from tiltyard.sandbox.keeper import main
main()
"""


@pytest.fixture
def run(cli, file, tmp_path):
    """Runs a class, and gives the result and whether its bot ran."""
    trace = tmp_path / "ran"
    file(f"open({str(trace)!r}, 'w')\ndef fighter(view): return 'rest'", "bot.py")
    roster = file("name,bot,build\na,bot.py,422\nb,berserker,422", "r.csv")
    usual = (
        "lab",
        "tournament",
        "--roster",
        roster,
        "--rules",
        "quick",
        "--fights",
        1,
        "--jobs",
        1,
    )
    return lambda *options: (cli(*usual, *options), trace.exists())


def assert_refused(run, cause):
    ran, has_run = run()
    assert (ran.status, ran.out, has_run) == (2, "", False)
    assert all(part in ran.err for part in (cause, "--trust", "WSL", "virtual machine"))


def test_the_probe_sees_every_leak_of_an_unconfined_program(sandbox):
    with box.opened(trust=True) as trusted:
        assert [len(leaks(one.root, one.run)) for one in (trusted, sandbox)] == [6, 0]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("nono_py.apply = lambda rights: None", "could still read other people's files"),
        ("system_calls.load = lambda *_: None", "could still change other people's files"),
        ("nono_py.apply = lambda rights: 1 / 0", "division by zero"),
        ("nono_py.is_supported = lambda: False", "Landlock"),
    ],
)
def test_a_sandbox_that_does_not_hold_runs_nothing(run, monkeypatch, fault, cause):
    monkeypatch.setattr(confined, "_KEEPER", (sys.executable, "-c", LEAKY.format(fault)))
    assert_refused(run, cause)


def test_a_system_without_a_sandbox_runs_nothing_unless_it_is_told_to_trust(run, monkeypatch):
    monkeypatch.setattr(confined, "find_spec", lambda _name: None)
    assert_refused(run, "nono-py is not installed")
    ran, has_run = run("--trust")
    assert (ran.status, has_run) == (0, True)


def test_a_class_that_lies_among_the_systems_libraries_is_refused(run, monkeypatch, tmp_path):
    monkeypatch.setattr(installed, "_SYSTEM_FILES", f"{installed._SYSTEM_FILES} {tmp_path}")
    assert_refused(run, "move the class out of it")


def test_built_in_strategies_need_no_sandbox(cli, file, monkeypatch):
    monkeypatch.setattr(confined, "find_spec", lambda _name: None)
    roster = file("name,bot,build\na,random,422\nb,berserker,422", "r.csv")
    assert cli("lab", "tournament", "--roster", roster, "--fights", 1).status == 0


def test_a_tool_in_the_users_own_bin_opens_nothing_beside_it(tmp_path, monkeypatch):
    for name in ("home/bin", "home/lib", "work/bin", "work/lib", "jdk/bin", "jdk/lib", "jdk/notes"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "home/bin/node").touch()
    (tmp_path / "jdk/bin/java").touch()
    (tmp_path / "work/bin/java").symlink_to(tmp_path / "jdk/bin/java")
    found = installed.readable([str(tmp_path / "home/bin/node"), str(tmp_path / "work/bin/java")])
    folders = [Path(one) for one in found if one.startswith(str(tmp_path)) and Path(one).is_dir()]
    assert folders == [tmp_path / "jdk/bin", tmp_path / "jdk/lib"]
