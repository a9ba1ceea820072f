"""The options that every environment takes."""

from operator import index
from random import Random, SystemRandom
from typing import SupportsIndex

from tiltyard.core.errors import Refusal, excerpt

UNSEEDED: Random = SystemRandom()
"""A stateless generator, so that copies of an unseeded environment do not draw alike."""


def whole_seed(seed: SupportsIndex) -> int:
    try:
        return index(seed)
    except TypeError:
        raise Refusal("a seed is a whole number, not {value}", value=excerpt(repr(seed))) from None


def check_render_mode(mode: object) -> None:
    """Refuses any mode but None. The option exists because training libraries pass it."""
    if mode is not None:
        raise Refusal(
            "nothing is drawn, so render_mode must be None, not {value}", value=excerpt(repr(mode))
        )
