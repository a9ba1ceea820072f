"""What Python users pass to the API and the environments, checked and made plain."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import player_name
from tiltyard.session.rules_source import plain

PlayerSource = str | Callable[[Any], str | Mapping[str, float]] | type[Any]


def player_from(given: Any) -> Any:
    """A built-in name or a bot file as a string, or else a function or a class."""
    if isinstance(given, str | os.PathLike):
        return player_name(str(os.fspath(given)))
    if not callable(given):
        raise Refusal(
            "a player is a name, a bot file, a function or a class, not {value}",
            value=excerpt(repr(given)),
        )
    return given


def three_counts(given: Any) -> tuple[int, int, int] | None:
    try:
        counts = [plain(one) for one in given]
        first, second, third = map(int, counts)
    except (TypeError, ValueError, OverflowError):
        return None
    return (first, second, third) if counts == [first, second, third] else None


def count_from(name: str, given: Any, low: int, high: int = 2**63 - 1) -> int:
    number = plain(given)
    if not isinstance(number, int | float) or not low <= number <= high or number % 1:
        raise Refusal(
            "{name} is a whole number from {low} to {high}, not {value}",
            name=name,
            low=low,
            high=high,
            value=excerpt(repr(given)),
        )
    return int(number)


def seed_from(given: int | None) -> int:
    return fresh_seed() if given is None else count_from("seed", given, -(2**63))


def jobs_from(given: int | None, players: Iterable[object] = ()) -> int | None:
    """A function runs in the caller's own process, and so on one core."""
    jobs = None if given is None else count_from("jobs", given, 1, 1024)
    return 1 if any(map(callable, players)) else jobs
