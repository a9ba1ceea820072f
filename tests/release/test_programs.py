"""Holds the lab and the API to the results that programs got from a release."""

import json
import runpy
from itertools import permutations

import pytest

from tests.release.observe import CORPUS, assert_holds, load, run
from tiltyard import api, envs

LAB = load("lab.json")


def certain_part(solution):
    """Cards have many equally good strategies, so only the positions of one are certain."""
    positions = {hand: {tied: {} for tied in one} for hand, one in solution["strategy"].items()}
    certain = solution | {"strategy": positions}
    if "deals" in solution:
        certain["deals"] = {name: certain_part(one) for name, one in solution["deals"].items()}
    return certain


def exact_part(tournament):
    """A tournament without its sampled figures, which depend on how its fights are seeded."""
    ranking = {}
    for row in tournament["ranking"]:
        against = {foe: {} if one["interval"] else one for foe, one in row["against"].items()}
        ranking[row["strategy"]] = dict.fromkeys(row) | {
            "against": against,
            "forfeit": row["forfeit"],
        }
    return tournament | {"ranking": ranking}


@pytest.mark.parametrize("command", LAB)
def test_a_lab_command_gives_the_same_json(command):
    found, recorded = json.loads(run("lab", *command.split(), "--json")), LAB[command]
    if command.startswith("tournament"):
        found, recorded = exact_part(found), exact_part(recorded)
    if "perfect --rules duel.toml" in command:  # `perfect` has since learnt to mind a round limit.
        for one, other in permutations(("perfect", "bots.py:cautious")):
            score = recorded["ranking"][one]["against"].pop(other)["score"]
            assert found["ranking"][one]["against"][other]["score"] == pytest.approx(
                score, abs=1e-3
            )
    if command.startswith("solve cards"):
        recorded = certain_part(recorded)
    if command.startswith("campaign"):  # A run's result may turn on `master`, in a Super Game.
        assert found.keys() >= recorded.keys()
        recorded = {"runs": recorded["runs"]}
    assert_holds(found, recorded)


def test_a_program_gets_the_same_results(capsys):
    runpy.run_path(str(CORPUS / "program.py"))
    recorded = load("program.json")
    solution = certain_part(recorded["solve_cards"][0])
    recorded["solve_cards"] = [solution, list(solution.values())]
    found = json.loads(capsys.readouterr().out)
    for name in ("hero", "duel", "perfect", "file", "cards", "solve_duel", "solve_hero"):
        del found[name][1][len(recorded[name][1]) :]  # These tuples have gained fields at the end.
    recorded["errors"] = [kind.replace("TypeError", "ValueError") for kind in recorded["errors"]]
    played, released = found["master"][0], recorded.pop("master")[0]
    assert (played["moves"][0], played["forfeit"]) == (released["moves"][0], None)  # The deck.
    assert_holds(found, recorded)


def test_a_program_with_later_names_runs():
    assert runpy.run_path(str(CORPUS / "program_of_later_names.py"))["played"].moves


def test_a_program_uses_every_public_name():
    source = "".join(path.read_text(encoding="utf-8") for path in CORPUS.glob("program*.py"))
    names = [*(f"api.{name}" for name in api.__all__), *(f"envs.{name}" for name in envs.__all__)]
    assert [name for name in names if name not in source] == []
