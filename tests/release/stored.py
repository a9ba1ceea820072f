"""The games that releases stored, read without the help of the code under test."""

import json
import lzma
from typing import NamedTuple

from tests.release.observe import CORPUS, load
from tests.support import SAMPLES

_FACTS = ("result", "ending", "score", "state")


class Stored(NamedTuple):
    release: str
    id: int
    record: dict  # as it was saved
    facts: dict  # where the saved moves lead
    all_moves: list  # The saved moves, and those with which the release went on to the end.
    last_facts: dict


def unpacked(name):
    """A sample of the second release."""
    return lzma.decompress((SAMPLES / f"release-2/{name}.xz").read_bytes())


def facts_in(case):
    return {key: case[key] for key in _FACTS if key in case}


def _first_release():
    for game_id, save in load("saves.json").items():
        case = SEEDED[save["game"]]
        moves, last = case["record"]["moves"], facts_in(case)
        record = case["record"] | {"started": save["started"], "moves": moves[: save["moves"]]}
        is_over = record["moves"] == moves
        yield (
            f"1: {save['game']}{'' if is_over else ', unfinished'}",
            Stored("1", int(game_id), record, last if is_over else {"result": None}, moves, last),
        )


def _second_release():
    records = json.loads(unpacked("collection.json"))["games"]
    cases = load("release-2.json").items()
    for game_id, (record, (name, case)) in enumerate(zip(records, cases, strict=True), 1):
        then = case.get("then", case)
        moves = record["moves"] + then.get("moves", [])
        yield f"2: {name}", Stored("2", game_id, record, facts_in(case), moves, facts_in(then))


SEEDED = load("games.json")
STORED = dict((*_first_release(), *_second_release()))
DATABASES = {"1": (CORPUS / "games.sqlite3").read_bytes(), "2": unpacked("games.sqlite3")}
