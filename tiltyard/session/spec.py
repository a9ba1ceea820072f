"""The recorded games, by name. Each layer keeps a game's part in a module of that name."""

import time
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.game import Game, Player
from tiltyard.core.names import unknown_name
from tiltyard.core.record import Record
from tiltyard.core.rules import Rules

GAMES = ("hero", "duel", "cards", "campaign")


class Entry(NamedTuple):
    presets: Mapping[str, Rules]  # "classic" is the default
    create: Callable[[Any, Mapping[str, Any]], Game[Any, Any]]  # from rules and a record's setup
    opponents: Mapping[str, Player]
    russian_names: tuple[str, ...]  # What a rules file may call the game, in lower case.
    score: Callable[[Any], int] | None = None
    """Of a final state, for a game that is scored as a whole instead of being reviewed."""


def entry(name: str) -> Entry:
    if name not in GAMES:
        raise unknown_name(name, GAMES)
    found: Entry = import_module(f"tiltyard.games.{name}.spec").ENTRY
    return found


def new_record(
    name: str,
    rules: Rules,
    players: Sequence[str],
    seed: int | None = None,
    setup: Mapping[str, Any] | None = None,
) -> Record:
    seed = fresh_seed() if seed is None else seed
    return Record(name, rules.values(), setup or {}, tuple(players), seed, int(time.time()))


def game_of(record: Record) -> Game[Any, Any]:
    found = entry(record.game)
    game = found.create(found.presets["classic"].changed(record.rules), record.setup)
    if len(record.players) != game.seats:
        raise Refusal("the field '{field}' is missing or damaged", field="players")
    return game
