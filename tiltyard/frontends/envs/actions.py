"""A game's moves as numbered actions."""

from collections.abc import Sequence
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

NO_EPISODE = "no episode is in progress: call reset()"


class Actions:
    def __init__(self, *moves: str) -> None:
        self.moves = moves
        self._masks: dict[tuple[str, ...], NDArray[np.int8]] = {}

    def move(self, action: SupportsIndex) -> str:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise ValueError(
                f"an action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}"
            )
        return self.moves[number]

    def mask(self, legal: Sequence[str]) -> NDArray[np.int8]:
        key = tuple(legal)
        if key not in self._masks:
            self._masks[key] = np.array([move in key for move in self.moves], np.int8)
        return self._masks[key].copy()  # The caller may keep or change its copy.
