"""The base of the Gymnasium environments, which seeds their dice."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from tiltyard.frontends.envs.options import whole_seed

Observation = NDArray[np.int64]


class OneSeat(Env[Observation, Any], ABC):
    _dice: Random | None = None

    @abstractmethod
    def _begin(self) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode, and returns its first observation and info."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if seed is not None and (seed := whole_seed(seed)) < 0:
            raise ValueError(f"Gymnasium takes no negative seed, such as {seed}")
        super().reset(seed=seed)
        # Gymnasium gives the seed -1 to a generator that the user has assigned.
        if seed is not None or self._dice or self.np_random_seed == -1:
            self._dice = Random(self.np_random.bit_generator.random_raw())
        return self._begin()
