"""Seeded random generators, which the code calls dice."""

import os
from collections.abc import Mapping
from random import Random
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def dice(seed: int, *stream: object) -> Random:
    """Returns a random generator for one draw of one stream.

    It depends on nothing drawn before, so a resumed game goes on exactly as it would have
    without the break, and no stream can disturb another.
    """
    return Random("/".join(map(str, (seed, *stream))))


def draw(weights: Mapping[T, float], rng: Random) -> T:
    if len(weights) == 1:  # This shortcut advances the generator exactly as `choices` would.
        rng.random()
        return next(iter(weights))
    return rng.choices(list(weights), list(weights.values()))[0]


def uniform(verb: str, bounds: tuple[int, int]) -> dict[str, int]:
    """Returns equal weights for the moves `verb low` to `verb high`."""
    low, high = bounds
    return {f"{verb} {amount}": 1 for amount in range(low, high + 1)}
