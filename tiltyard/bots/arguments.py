"""What Python users pass to the API and the environments, checked and made plain."""

import os
from collections.abc import Sequence
from typing import Any

from tiltyard.core.errors import BadArgument, excerpt
from tiltyard.core.names import player_name
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.rules.parameters import check_deck
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.store.rules_source import plain

BuildSource = str | Sequence[int]


def build_from(given: BuildSource) -> Build:
    if isinstance(given, str):
        return parse_fighter(given).build
    if not (stats := _three_counts(given)):
        raise BadArgument(
            "a build is '4/2/2' or (4, 2, 2), not {value}", value=excerpt(repr(given))
        )
    return Build(*stats)


def builds_from(given: Any) -> tuple[Build, Build]:
    try:
        first, second = [given] if isinstance(given, str) else given
    except (TypeError, ValueError):
        raise BadArgument(
            "builds are a pair, such as ('4/2/2', '2/4/2'), not {value}", value=excerpt(repr(given))
        ) from None
    return build_from(first), build_from(second)


def deck_from(given: Sequence[int]) -> Deck:
    if not (deck := _three_counts(given)):
        raise BadArgument(
            "a deck is three counts, such as (10, 10, 10), not {value}", value=excerpt(repr(given))
        )
    check_deck(deck)
    return deck


def player_from(given: Any) -> Any:
    """A built-in name or a bot file as a string, or else a function or a class."""
    if isinstance(given, str | os.PathLike):
        return player_name(str(os.fspath(given)))
    if not callable(given):
        raise BadArgument(
            "a player is a name, a bot file, a function or a class, not {value}",
            value=excerpt(repr(given)),
        )
    return given


def _three_counts(given: Any) -> tuple[int, int, int] | None:
    try:
        counts = [plain(one) for one in given]
        first, second, third = map(int, counts)
    except (TypeError, ValueError, OverflowError):
        return None
    return (first, second, third) if counts == [first, second, third] else None
