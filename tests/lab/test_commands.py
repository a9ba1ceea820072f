import csv
import io
import json
import sys

import pexpect
import pytest

from tests.support import process, saved, terminal
from tiltyard.games.duel.solver import equilibrium
from tiltyard.solving import cache

QUICK = ("--rules", "quick")


def figures(cli, *arguments):
    ran = cli("lab", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_odds_follow_the_rules_file(cli, file):
    usual = figures(cli, "odds", "4/2/2", "2/4/2", *QUICK)
    assert set(usual) == {"win", "loss", "draw", "rounds"}
    for line in ("half_share = 1", "recovery = 0.5", "strike_cost = 1.5", "block_cost = 1"):
        changed = figures(cli, "odds", "4/2/2", "2/4/2", "--rules", file(f"health = 12\n{line}"))
        assert abs(changed["win"] - usual["win"]) > 1e-3


def test_simulate(cli):
    found = figures(cli, "simulate", "4/2/2", "2/4/2", "--fights", 20_000, "--seed", 1)
    assert found["wins"] + found["losses"] + found["draws"] == found["fights"] == 20_000
    assert found["intervals"]["wins"][0] < 0.6127416 < found["intervals"]["wins"][1]
    assert "95%-й интервал" in cli("lab", "simulate", "4/2/2", "2/4/2", "--lang", "ru").out


def test_solve(cli):
    found = figures(cli, "solve", "duel", "4/2/2", "2/4/2")
    assert found["value"] == pytest.approx(0.9165139, abs=1e-7)
    assert found["exploitability"] <= 1e-6
    assert "0,9165139" in cli("lab", "solve", "duel", "4/2/2", "2/4/2", "--lang", "ru").out


def test_the_table_in_three_forms(cli, file, monkeypatch):
    rules = ("--rules", file("health = 5\npoints = 7\nstat_range = [1, 4]"))
    found = figures(cli, "table", *rules)
    assert len(found["builds"]) == len(found["win"]) == len(found["win"][0]) == 12
    assert sum(found["equilibrium"].values()) == pytest.approx(1)
    rows = list(csv.DictReader(io.StringIO(cli("lab", "table", *rules, "--csv").out)))
    assert float(rows[3][found["builds"][5]]) == pytest.approx(found["win"][3][5], abs=1e-7)
    monkeypatch.setenv("COLUMNS", "40")
    lines = cli("lab", "table", *rules).out.splitlines()
    assert max(map(len, lines)) <= 40
    cells = [cell for line in lines if line.startswith("1/2/4 ") for cell in line.split()[1:]]
    assert cells == [f"{100 * chance:.0f}" for chance in found["win"][0]]


def test_a_dominated_build_is_not_said_to_be_worse_against_every_foe(cli):
    assert "is no worse whatever the foe takes" in cli("lab", "table", "--rules", "quick").out


def test_rules_with_one_build(cli, file):
    found = figures(cli, "table", "--rules", file("health = 2\npoints = 3"))
    assert (found["equilibrium"], found["never_worth_taking"]) == ({"1/1/1": 1}, [])


@pytest.mark.parametrize(
    ("command", "rules", "message"),
    [
        ("odds 4/2/2:scholar 2/4/2", "health = 5", "use 'tiltyard lab simulate'"),
        ("table --strategy scholar", "health = 5", "use 'tiltyard lab simulate'"),
        ("odds 4/2/2:human 2/4/2", "health = 5", "unknown name 'human'"),
        ("solve duel 4/2/2:random 2/4/2", "health = 5", "builds alone"),
        (
            "solve duel 4/2/2 2/4/2",
            "health = 10000",
            "1250.0 million positions, and the limit is 20",
        ),
        ("odds 4/2/2 2/4/2", "health = 1\nrecovery = 0.01", "40401 pairs of stamina"),
        ("table", "block_cost = 0\nhealth = 25", "drags on to the round limit"),
        ("table", "health = 400", "too large to solve"),
        ("table", "points = 30\nstat_range = [1, 20]", "builds, and the limit is 100"),
        ("odds 4/2/2 2/4/2", "points = 9", "must add up to 9"),
    ],
)
def test_what_cannot_be_done_is_refused(cli, file, command, rules, message):
    ran = cli("lab", *command.split(), "--rules", file(rules))
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_rules_too_large_to_solve_can_still_be_simulated(cli, file):
    rules = file("health = 3000")
    assert (
        figures(cli, "simulate", "4/2/2", "2/4/2", "--fights", 9, "--rules", rules)["rounds"] > 5000
    )


def test_perfect_is_an_opponent_and_resumes(cli):
    cli("duel", "4/2/2:human", "2/4/2:perfect", *QUICK, "--seed", 1, typed="2 2")
    assert "wins!" in cli("resume", typed="2 " * 200).out
    assert saved().players == ("human", "perfect")


def test_without_the_libraries_the_lab_says_what_to_install():
    bare = [sys.executable, "-S", "-m", "tiltyard"]
    for arguments in ("lab odds 4/2/2 2/4/2", "cards --opponent master"):
        ran = process(*arguments.split(), command=bare)
        assert ran.returncode == 2
        assert b"needs the library numpy" in ran.stderr


def test_a_solution_is_cached_by_its_rules_and_rebuilt_if_damaged(cli, home, monkeypatch):
    solved, solve_layers = [], equilibrium.solve_layers
    monkeypatch.setattr(
        equilibrium, "solve_layers", lambda *a: solved.append(a) or solve_layers(*a)
    )
    command = ("solve", "duel", "4/2/2", "2/4/2")
    first = figures(cli, *command, *QUICK)
    assert figures(cli, *command, *QUICK) == first
    assert len(solved) == 1
    [path] = home.glob("cache/solutions/*")
    whole = path.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle], whole[:middle] + b"\xff" * 8 + whole[middle + 8 :]):
        path.write_bytes(damaged)
        assert figures(cli, *command, *QUICK) == first
    assert len(solved) == 4
    assert figures(cli, *command) != first
    monkeypatch.setattr(cache, "__version__", "next")
    figures(cli, *command, *QUICK)
    assert len(solved) == 6


def test_the_cache_keeps_under_its_cap(cli, home, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 600_000)
    for foe in ("2/4/2", "3/3/2", "4/2/2", "5/1/2", "3/2/3", "4/1/3", "2/3/3"):
        figures(cli, "solve", "duel", "4/2/2", foe, *QUICK)
    sizes = [path.stat().st_size for path in home.glob("cache/solutions/*")]
    assert 1 < len(sizes) < 7
    assert sum(sizes) <= 600_000


@pytest.mark.thorough
def test_damaged_machine_code_is_compiled_again(tmp_path):
    command = ("lab", "simulate", "4/2/2", "2/4/2", "--seed", "1", "--json")
    folder = tmp_path / "compiled"
    first = process(*command, NUMBA_CACHE_DIR=str(folder))
    [code] = folder.rglob("*.nbc")
    written = code.stat().st_mtime_ns
    assert process(*command, NUMBA_CACHE_DIR=str(folder)).stdout == first.stdout != b""
    assert code.stat().st_mtime_ns == written
    with code.open("r+b") as damaged:
        damaged.seek(512)
        damaged.write(bytes(2048))
    assert process(*command, NUMBA_CACHE_DIR=str(folder)).stdout == first.stdout


@pytest.mark.parametrize(
    "command", ["simulate 4/2/2:perfect --fights 99 --seed 1", "exploit 4/2/2"]
)
def test_the_kernels_give_the_same_uncompiled(cli, file, command):
    arguments = [*command.split(), "2/4/2", "--rules", file("health = 2\nround_limit = 30")]
    ran = process("lab", *arguments, NUMBA_DISABLE_JIT="1")
    assert (ran.stdout.decode(), b"Warning" in ran.stderr) == (cli("lab", *arguments).out, False)


@pytest.mark.parametrize(
    ("command", "awaited", "fresh"),
    [
        ("table", r"[2-9] s, getting ready", True),
        ("simulate 4/2/2 2/4/2 --fights 1000000000", r"\d%", False),
        ("simulate 4/2/2:scholar 2/4/2 --fights 100000 --jobs 2", r"\d%", False),
    ],
)
def test_long_work_shows_progress_and_stops_on_ctrl_c(tmp_path, command, awaited, fresh):
    child = terminal("lab", *command.split(), **{"NUMBA_CACHE_DIR": str(tmp_path)} if fresh else {})
    child.expect(awaited)
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 130
    assert "\n" not in child.before
