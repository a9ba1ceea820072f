"""Holds the code to the games that releases stored. When one of these fails, mend the code."""

import json

import pytest

from tests.release.observe import assert_holds, assert_same_record, exported, facts_of, load, run
from tests.release.stored import DATABASES, SEEDED, STORED, facts_in, unpacked
from tests.support import sampled
from tiltyard.frontends.console.dialogue import Dialogue
from tiltyard.games import GAMES
from tiltyard.games.saga.session import highest_open_rung
from tiltyard.session.history.gather import gather
from tiltyard.store.record_file import from_fields, to_json
from tiltyard.store.saves import Saves

pytestmark = pytest.mark.usefixtures("shared_solutions")

UNFINISHED = [name for name, game in STORED.items() if not game.facts["result"]]
COMMANDS = [name for name, case in SEEDED.items() if "command" in case]
RUNS = [
    name
    for name, game in STORED.items()
    if game.record["game"] in ("saga", "campaign") and game.facts["result"]
]


@pytest.fixture
def history(home):
    """Puts a release's saved games in the home folder, and returns what they are."""

    def install(release):
        (home / "games.sqlite3").write_bytes(DATABASES[release])
        return [game for game in STORED.values() if game.release == release]

    return install


def certain_moves(record, moves):
    """The moves before `master` may first choose, for a newer solver may choose otherwise."""
    if "master" in record["players"]:
        return moves[:1]
    return moves[: moves.index("house") + 1] if "house" in moves else moves


@pytest.fixture
def play(monkeypatch):
    """Runs a command, and answers its questions with moves, whatever keys the menus give them.

    Chance and the computer make their own moves. Past the certain ones, the person makes one more
    and leaves.
    """
    ask = Dialogue._ask

    def play(arguments, game_id, record, moves, facts, saved=0):
        certain, extra = certain_moves(record, moves), []

        def answer(dialogue, view):
            session = dialogue._session
            offered = [one.move for one in session.narrator.question(view).options if one.move]
            made = session.match.moves
            if len(made) < len(certain):
                assert made == certain[: len(made)]
                assert certain[len(made)] in offered
                return certain[len(made)]
            if extra:
                return ask(dialogue, view)  # The input is empty, so this leaves the game.
            extra.append(len(made))
            return offered[0]

        monkeypatch.setattr(Dialogue, "_ask", answer)
        run(*arguments)
        found = exported(game_id)
        if certain == moves:
            assert_saved(game_id, record | {"moves": moves}, facts)
        else:
            kept = max(len(certain), saved)
            assert len(found["moves"]) > kept
            assert_same_record(
                found | {"moves": found["moves"][:kept]}, record | {"moves": moves[:kept]}
            )

    return play


def assert_saved(game_id, record, facts):
    found = exported(game_id)
    assert_same_record(found, record)
    assert_holds(facts_of(found), facts)
    with Saves() as saves:
        assert [one.result for one in saves.listed([game_id])] == [facts["result"]]


@pytest.mark.parametrize("name", STORED)
def test_a_stored_game_exports_and_replays_as_it_was(history, name):
    game = STORED[name]
    history(game.release)
    assert run("replay", game.id)
    assert_saved(game.id, game.record, game.facts)


@pytest.mark.parametrize("name", sampled(UNFINISHED, 2))
def test_an_unfinished_game_resumes_and_ends_as_it_did(history, play, name):
    game = STORED[name]
    history(game.release)
    bots = [f"--bot={one}" for one in game.record["players"] if ".py:" in one]
    command, saved = ["resume", game.id, *bots], len(game.record["moves"])
    play(command, game.id, game.record, game.all_moves, game.last_facts, saved)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_same_command_and_moves_give_the_same_game(play, name):
    case = SEEDED[name]
    play(case["command"].split(), 1, case["record"], case["record"]["moves"], facts_in(case))


@pytest.mark.parametrize("name", sampled(RUNS, 3))
def test_a_run_meets_the_same_luck_from_its_first_move_on(play, file, name):
    game = STORED[name]
    run("import", file(json.dumps(game.record | {"moves": game.all_moves[:1]})))
    play(["resume", 1], 1, game.record, game.all_moves, game.last_facts)


@pytest.mark.parametrize("release", DATABASES)
def test_a_history_keeps_its_games_win_rates_best_scores_and_dice(history, monkeypatch, release):
    # Grading is slow, and a grade is the coach's opinion, which may improve.
    monkeypatch.setattr("tiltyard.session.history.gather._accuracy", lambda *_: None)
    games = history(release)
    for _time in ("first", "from the cache"):
        found = gather(GAMES, 20)
        figures = {
            "results": {one.game: (one.wins, one.losses, one.draws) for one in found.scores},
            "best": [(score, one.id) for score, one in found.best_runs],
            "dice": {key: (one.seen, one.expected) for key, one in found.audit.items()},
        }
        assert_holds(figures, load("history.json")[release])
    listed = {one.id: (one.head.seed, one.result) for one in gather(GAMES, 100).games}
    assert listed == {one.id: (one.record["seed"], one.facts["result"]) for one in games}
    assert run("history", "--last", 100)


def test_a_stored_win_still_opens_the_next_rung(history):
    history("2")
    with Saves() as saves:
        assert highest_open_rung(GAMES["saga"], saves) == 5


@pytest.mark.parametrize("release", DATABASES)
def test_a_backup_of_a_history_brings_back_every_game(
    history, file, monkeypatch, tmp_path, release
):
    games = history(release)
    backup = file(run("export", "--all"))
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path / "another"))
    run("import", backup)
    assert_all_there(games)


@pytest.mark.parametrize("is_known", [False, True], ids=["new games", "games that are here"])
def test_a_collection_brings_each_game_once(history, file, is_known):
    if is_known:
        history("2")
    run("import", file(unpacked("collection.json")))
    assert_all_there([game for game in STORED.values() if game.release == "2"])


def assert_all_there(games):
    for found, game in zip(json.loads(run("export", "--all"))["games"], games, strict=True):
        assert_same_record(json.loads(to_json(from_fields(found))), game.record)
