"""The API's studies give what the commands give, in shapes that a DataFrame takes."""

import json
import pickle
from functools import partial

import numpy as np
import pytest

from tiltyard import api

SMALL = {"health": 4, "points": 5}
TWO = ("2/2/1", "1/2/2")


@pytest.fixture
def lab(cli, file):
    rules = file("health = 4\npoints = 5", "small.toml")
    return lambda line: json.loads(cli("lab", *line.split(), "--rules", rules, "--json").out)


@api.positional
def wild(view):
    return dict.fromkeys(view.legal_moves, 1)


class Echo:
    def __init__(self):
        self.last = "half"

    def __call__(self, view):
        self.last = view.history[-1][1] if view.history else self.last
        return self.last if self.last in view.legal_moves else "rest"


@pytest.mark.parametrize("first", ["fencer", "scholar"])
def test_simulate_is_the_commands(lab, first):
    told = lab(f"simulate 2/2/1:{first} 1/2/2 --fights 200 --seed 3")
    found = api.simulate(first, "random", builds=TWO, rules=SMALL, fights=np.int64(200), seed=3)
    shares = [told[key] / 200 for key in ("wins", "losses", "draws")]
    assert list(found) == [200, *shares, told["rounds"], *told["intervals"]["wins"], 3]


def test_functions_are_simulated_in_the_callers_process():
    run, views = partial(api.simulate, builds=TWO, rules=SMALL, fights=300, seed=1), []
    exact = api.odds("random", "turtle", builds=TWO, rules=SMALL).win
    assert run(wild, "turtle", fights=20_000).win == pytest.approx(exact, abs=0.012)
    assert run(lambda view: views.append(view) or "rest", "berserker", jobs=2).loss == 1
    assert sum(view.round == 1 for view in views) == 300


def test_table_is_the_commands(lab):
    told, rows = lab("table"), api.table(rules=SMALL)
    assert [one.win for one in rows] == [win for row in told["win"] for win in row]
    assert [one.foe for one in rows[:6]] == [one.build for one in rows[::6]] == told["builds"]
    short = SMALL | {"round_limit": 6}
    build, foe, *shares = api.table("random", rules=short)[1]
    exact = api.odds("random", "random", builds=(build, foe), rules=short)
    assert shares == pytest.approx(exact[:3], abs=1e-7)
    assert api.table(wild, rules=SMALL)[1].win == pytest.approx(
        api.table("random", rules=SMALL)[1].win
    )


def test_tournament_is_the_commands(lab):
    told = lab("tournament random scholar perfect --builds 2/2/1 --fights 20 --seed 3 --jobs 1")
    players = {"random": "random", "scholar": "scholar", "perfect": "Perfect"}
    rows = api.tournament(players, builds=["2/2/1"], rules=SMALL, fights=20, seed=3)
    assert [one.name for one in rows] == [one["strategy"] for one in told["ranking"]]
    for one, row in zip(rows, told["ranking"], strict=True):
        assert [one.score, one.low, one.high] == pytest.approx([row["score"], *row["interval"]])


def test_a_tournament_names_functions_and_classes_and_survives_a_broken_one():
    def broken(view):
        return 1 / 0

    rows = api.tournament([broken, Echo, wild], builds=(2, 2, 1), rules=SMALL, fights=5, seed=1)
    assert {one.name for one in rows} == {"broken", "Echo", "wild"}
    assert rows[-1].against == {"Echo": 0, "wild": 0}
    assert "ZeroDivisionError" in rows[-1].forfeit


def test_balance_is_the_commands(lab):
    told = lab("balance --vary build_health=2:5 --seed 2 --jobs 1")
    found = api.balance(SMALL, vary={"build_health": (2, 5)}, seed=2, jobs=1)
    assert found.rules == told["rules"]
    assert found.after.items() <= told["after"].items()
    assert found.before.items() <= told["before"].items()


@pytest.mark.parametrize("builds", [TWO, TWO[::-1]])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_duels_policy_cannot_be_exploited(builds, seat):
    solution = pickle.loads(pickle.dumps(api.solve_duel(builds, rules=SMALL)))

    @api.positional
    def follower(view):
        two = (view.foe, view.me) if seat else (view.me, view.foe)
        health, stamina = zip(*((one.health, one.stamina) for one in two), strict=True)
        return solution.policy(health=health, stamina=stamina, seat=seat)

    assert api.exploitability(follower, builds=builds[:: 1 - 2 * seat], rules=SMALL) < 1e-6


def test_a_deals_policy_takes_a_view():
    solution = api.solve_cards((14, 9, 7))
    throws = solution.policy(hand="SP", tied="R")
    assert throws == {f"throw {card}": one for card, one in solution.strategy["RPS"]["R"].items()}
    assert solution.policy(hand="S", tied="RP") == {"throw S": 1}


def test_results_are_plain_data_that_can_be_rebuilt_from_their_fields():
    played = api.play("duel", "fencer", "random", rules="quick", seed=1)
    duel, hero = api.solve_duel(TWO, rules=SMALL), api.solve_hero({"kills": 1})
    assert api.Played(*played).states[0]["first_health"] == 12
    assert api.DuelSolution(*json.loads(json.dumps(duel))).policy() == duel.policy()
    assert api.HeroSolution(*hero).policy(lives=10, attack=10, sword=30)["take"] == 1
    assert api.solve_duel(duel.builds, rules=duel.rules) == duel


def test_a_duels_states():
    played = api.play("duel", "berserker", lambda view: "rest", rules={"health": 8})
    assert [list(row.values()) for row in played.states] == [
        [0, None, 8, 2, None, 8, 2],
        [1, "strike", 8, 1, "rest", 4, 2],
        [2, "strike", 8, 0, "rest", 0, 2],
    ]
    assert len(api.play("duel", lambda view: "kick", "random").states) == 1


def test_heros_states():
    played = api.play("hero", lambda view: view.legal_moves[-1], rules={"turn_limit": 9}, seed=1)
    start, *turns = played.states
    assert start == {"turn": 0, "met": None, "move": None, "lives": 10, "attack": 10, "kills": 0}
    assert [row["turn"] for row in turns] == list(range(1, 10))
    assert [f"meet {row['met']}" for row in turns] == [m for m in played.moves if "meet" in m]
    assert turns[-1]["lives"] == 10 + sum(int(m[6:]) for m in played.moves if m[:5] == "apple")


def test_a_card_games_states_and_the_players_phases():
    phases = set()

    def gambler(view):
        phases.add(view.phase)
        if view.phase == "lobby" and len(view.history) > 8:
            return "super"
        return view.legal_moves[0]

    games = [api.play("cards", gambler, "novice", seed=seed) for seed in range(4)]
    assert phases == {"lobby", "offer", "bet", "swap", "throw", "debt"}
    for played in games:
        *rounds, last = played.states
        assert (last["in_super_game"], last["won"]) == (True, played.result == "win")
        assert {row["first_chips"] + row["second_chips"] for row in rounds} == {240}
        assert [row["round"] for row in rounds] == list(range(len(rounds)))


def test_a_sagas_states():
    played = api.play("campaign", "rote", seed=1)
    start, *places = played.states
    assert (start["kind"], start["day"], start["lives"] > 0) == ("start", 0, True)
    assert len(places) == sum(move == "town" or move[:3] == "go " for move in played.moves)
    assert [(row["chapter"], row["day"]) for row in places[:6]] == [(1, n) for n in range(1, 7)]
    assert places[5]["kind"] == "town"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.simulate("random", "random", fights=0), "fights is a whole number from 1"),
        (lambda: api.simulate("random", "random", seed="a"), "seed is a whole number"),
        (lambda: api.simulate("random", "human"), "unknown name 'human'"),
        (lambda: api.table(Echo, rules=SMALL), "only if it is marked @positional"),
        (lambda: api.tournament(["random", "fencer"], builds=5), "a build is"),
        (lambda: api.tournament("random"), "players are a list"),
        (lambda: api.tournament(["random", "Random"]), "at least two"),
        (lambda: api.tournament([lambda view: 1, lambda view: 2]), "two players are called"),
        (lambda: api.tournament(["random", "fencre"], jobs=1), "the nearest is 'fencer'"),
        (lambda: api.balance(vary={"strike_miss": 0.3}), "vary maps each key"),
        (lambda: api.balance(vary={"strike_mis": (0, 0.3)}), "nearest valid key"),
        (lambda: api.solve_duel(TWO, rules=SMALL).policy(health=(5, 1)), "at most 4"),
        (lambda: api.solve_duel(TWO, rules=SMALL).policy(stamina=(2, 2)), "2/2/1 .*: 0, 0.5, 1$"),
        (lambda: api.solve_duel(TWO, rules=SMALL).policy(health=3), "a pair of numbers"),
        (lambda: api.solve_hero({"kills": 1}).policy(lives=1, attack=10), "either monster"),
        (lambda: api.solve_cards((8, 1, 1)).policy(hand="SSS"), "cannot give the hand"),
    ],
)
def test_bad_arguments_name_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
