"""The kernels give the same bits as plain Python and compiled, and compile only when it pays."""

import re
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lab.odd_rules import small_duels
from tests.support import process, without
from tiltyard.core.progress import unwatched
from tiltyard.games.duel.pages.chances import STYLES, preset_chances
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver import equilibrium as solver
from tiltyard.games.duel.solver.kernels import engines, machine_code
from tiltyard.games.duel.solver.kernels.engines import LAB, PLAIN, engine_for
from tiltyard.games.duel.solver.kernels.equilibrium import solve_row
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.solution import ByRound, exploitability, solve
from tiltyard.games.duel.solver.tables import DuelTables

ODDS = ("lab", "odds", "4/2/2:perfect", "2/4/2:perfect", "--rules", "quick")


def solved_by(engine, tables):
    return solver.solve_layers(tables, tables.widths, unwatched, engine)


@settings(max_examples=15)
@given(small_duels(recovery=st.just(1)))
def test_both_engines_find_the_very_same_equilibrium(tables):
    assert solved_by(PLAIN, tables) == solved_by(LAB, tables)


@pytest.mark.parametrize("foe", [Build(2, 4, 2), Build(3, 2, 3)])
def test_plain_pythons_equilibrium_cannot_be_exploited(foe):
    tables = DuelTables(PRESETS["quick"], (Build(4, 2, 2), foe))
    _values, *mixes = solved_by(PLAIN, tables)
    arrays = tuple(ByRound(np.reshape(mix, (*tables.shape, 4))) for mix in mixes)
    assert exploitability(solve(tables)._replace(mixes=arrays)) < 1e-6


@pytest.mark.parametrize(
    ("is_kept", "positions", "compiles"),
    [(False, 31_250, False), (False, 10**6, True), (True, 1800, False), (True, 31_250, True)],
)
def test_numba_takes_over_only_where_it_pays(monkeypatch, is_kept, positions, compiles):
    monkeypatch.delitem(sys.modules, f"{engines.__package__}.compiling", raising=False)
    monkeypatch.setattr(engines, "has_machine_code", lambda _kernel: is_kept)
    monkeypatch.setattr(engines, "_compiled", lambda: LAB)
    assert engine_for(solve_row, positions) is (LAB if compiles else PLAIN)


def test_without_numba_the_lab_warns_once_and_gives_the_same(cli):
    ran = process(*ODDS, command=without("numba"))
    assert ran.stdout.decode().splitlines() == cli(*ODDS).out.splitlines()
    assert ran.stderr.decode().count("without its compiler") == 1


@pytest.mark.parametrize("error", ["OSError", "ImportError"])
def test_a_library_that_cannot_load_is_one_line(tmp_path, error):
    """So Numba and HiGHS fail on a Windows that lacks the Visual C++ runtime."""
    for library in ("numba", "highspy"):
        (tmp_path / f"{library}.py").write_text(f"raise {error}('DLL load failed')")
    for arguments, status in ((ODDS, 0), (("lab", "solve", "cards", "--deck", "14,9,7"), 2)):
        ran = process(*arguments, PYTHONPATH=str(tmp_path))
        [line] = [one for one in ran.stderr.decode().splitlines() if not re.search(r"\d s\b", one)]
        assert (ran.returncode, "cannot be loaded" in line) == (status, True)
        assert ("Visual C++" in line) == (sys.platform == "win32")


def test_a_forbidden_cache_is_noticed_before_numba_tries_it(monkeypatch):
    def forbid(_folder):
        raise PermissionError

    monkeypatch.setattr(machine_code, "check_writable", forbid)
    with pytest.raises(PermissionError):
        machine_code.prepared_folder(solve_row)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_presets_tables_are_the_solvers(preset, style):
    """If this fails, run: python -m scripts.preset_tables"""
    builds, win, shares = preset_chances(preset, style)
    if (preset, style) == ("quick", "perfect"):
        assert np.allclose(win, match_ups(PRESETS[preset], style).win, rtol=0, atol=1e-8)
    else:  # A whole table takes seconds, so only some pairs are checked.
        for row in range(4, len(builds), 2):
            column = (7 * row + 3) % len(builds)
            tables = DuelTables(PRESETS[preset], (builds[row], builds[column]))
            assert win[row][column] == pytest.approx(
                exact_odds(tables, (style, style)).win, abs=1e-8
            )
    assert sum(shares) == pytest.approx(1, abs=1e-5)
    assert (shares @ (np.array(win) - np.array(win).T)).min() > -1e-5
