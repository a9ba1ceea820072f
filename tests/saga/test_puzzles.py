"""Puzzles: each has exactly one answer, and a record holds it."""

import json
from itertools import product

import pytest

from tests.support import SAMPLES, saved
from tiltyard.core.errors import IllegalMove
from tiltyard.games import GAMES
from tiltyard.games.puzzle import files
from tiltyard.session.links import challenge, from_link, to_link
from tiltyard.session.records import replayed
from tiltyard.store.record_file import read_record

SAMPLE = SAMPLES / "record-v2-puzzle.json"


def answers(game):
    """Tries every sequence of keys, through the game's own moves."""
    found = set()
    for keys in product(game.terms.knight.names, repeat=len(game.puzzle.tells)):
        state = game.start()
        try:
            for count, move in enumerate(keys, 1):
                if game.outcome(state := game.apply(state, move)[0]):
                    found.add(keys[:count])
        except IllegalMove:
            continue
    return found


@pytest.mark.parametrize("which", [1, 2, 3, 4, 5, 6, 7, "2027-01-01", "2027-01-02", "2028-02-29"])
def test_a_puzzle_has_exactly_one_answer(which):
    setup = files.numbered(which) if isinstance(which, int) else files.daily(which)
    game = files.game_in(json.loads(json.dumps(setup)))
    (answer,) = answers(game)
    assert len(answer) == len(game.puzzle.tells)
    assert {2: "block", 3: "half", 4: "windup", 5: "bash"}.get(which, answer[0]) in answer


def test_each_day_has_its_own_and_everybody_gets_the_same():
    days = [files.daily(f"2027-03-0{day}")["puzzle"] for day in (1, 2, 3, 1)]
    assert days[0] == days[3]
    assert len({json.dumps(one) for one in days}) == 3


def test_the_command_goes_through_the_lessons_and_counts_tries(cli):
    assert "The rival is still standing." in cli("puzzle", typed="2 1 2").out
    assert "Solved!" in cli("puzzle", typed="R 1 2 1").out
    assert saved().moves == ("rest", "strike", "rest", "again", "strike", "rest", "strike")
    assert "lesson 2 of 5" in cli("puzzle", typed="Q").out
    assert "Puzzle" in cli("history").out


def test_no_key_of_a_move_gives_a_puzzle_up(cli):
    assert "The answer" not in cli("puzzle", 1, typed="2 1 2 1 2 2").out
    assert "The answer: strike → rest → strike." in cli("puzzle", 1, typed="A").out


def test_a_stored_puzzle_replays_and_is_shared_without_its_answer():
    record = read_record(str(SAMPLE))
    assert replayed(GAMES, record).match.outcome == ("win", "solved")
    assert (
        GAMES["puzzle"].result_to_share(record) == "Tiltyard, puzzle 2027-01-01: solved. Tries: 2."
    )
    sent = from_link(GAMES, to_link(GAMES, challenge(record)))
    assert (sent.setup, sent.moves) == (record.setup, ())


@pytest.mark.parametrize(
    "damage",
    [
        {"puzzle_version": 2},
        {"edition": 1},
        {"number": "x"},
        {"puzzle": None},
        {"tells": ["strike"] * 7},
        {"moves": ["fly"]},
        {"health": [0, 5]},
        {"rival": "nobody"},
    ],
)
def test_a_damaged_puzzle_is_refused(cli, file, damage):
    record = json.loads(SAMPLE.read_text())
    puzzle = record["setup"]["puzzle"]
    (puzzle if set(damage) <= set(puzzle) else record["setup"]).update(damage)
    ran = cli("replay", file(json.dumps(record)))
    assert (ran.status, ran.out) == (2, "")
