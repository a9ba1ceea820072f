"""Where puzzles come from, and what a record keeps of one.

A record holds its puzzle's figures, and names the saga's edition whose techniques they use.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from tiltyard.core.chance import dice
from tiltyard.games.puzzle.rules.finding import found
from tiltyard.games.puzzle.rules.game import Solving
from tiltyard.games.puzzle.rules.puzzle import Puzzle
from tiltyard.games.saga.files.checking import at, check_known, made
from tiltyard.games.saga.files.content_file import EDITION, content_in, words_in
from tiltyard.games.saga.rules.content import BASIC_MOVES
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.store.files import check_version

VERSION = 1
MOST_NUMBER = 999_999
Number = Annotated[int, range(1, MOST_NUMBER + 1)]


@cache
def lessons() -> list[dict[str, Any]]:
    text = Path(__file__).with_name("lessons.json").read_text(encoding="utf-8")
    return list(json.loads(text))


def numbered(number: int) -> dict[str, Any]:
    """The setup of a lesson or, past the lessons, of the puzzle that the number is a seed for."""
    is_lesson = number <= len(lessons())
    return _setup(lessons()[number - 1] if is_lesson else _new(number)) | {"number": number}


def daily(day: str) -> dict[str, Any]:
    return _setup(_new(day)) | {"daily": day}


def game_in(setup: Mapping[str, Any]) -> Solving:
    check_version(setup.get("puzzle_version"), VERSION)
    content = content_in(edition := {"edition": setup.get("edition")})
    with at("number"):
        made(Number, setup.get("number", 1), "")
    puzzle: Puzzle = made(Puzzle, setup.get("puzzle"), "puzzle")
    check_known("puzzle.rival", puzzle.rival, content.rivals)
    for name in (*puzzle.moves, *puzzle.tells):
        check_known("puzzle", name, dict.fromkeys((*BASIC_MOVES, *content.techniques)))
    return Solving(puzzle, content, words_in(edition))


def _setup(figures: Mapping[str, Any]) -> dict[str, Any]:
    return {"puzzle_version": VERSION, "edition": EDITION, "puzzle": figures}


def _new(seed: object) -> dict[str, Any]:
    def plain(value: object) -> object:
        if isinstance(value, Effects):
            return {name: amount for name, amount in value._asdict().items() if amount}
        return list(value) if isinstance(value, tuple) else value

    puzzle = found(content_in({"edition": EDITION}), dice(0, "puzzle", seed))
    return {key: plain(value) for key, value in puzzle._asdict().items()}
