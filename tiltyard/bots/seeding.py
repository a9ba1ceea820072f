"""Seeding the global generators of a bot's process, so that a seeded game repeats."""

import random
import sys
import zlib
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

_NUMPY = "numpy.random"


class GlobalDice:
    """Seeds `random`, and NumPy's generator from the moment that the bot first imports it.

    It watches imports for that, because importing NumPy for every bot would slow them all.
    """

    def __init__(self) -> None:
        sys.meta_path.insert(0, self)
        self.seed(0)

    def seed(self, seed: float) -> None:
        random.seed(seed)
        self._seed = seed
        self._seed_numpy()

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != _NUMPY or not (spec := PathFinder.find_spec(name, path)):
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_seed(module: object) -> None:
            execute(module)
            self._seed_numpy()

        loader.exec_module = execute_and_seed
        return spec

    def _seed_numpy(self) -> None:
        if seed := getattr(sys.modules.get(_NUMPY), "seed", None):
            seed(zlib.crc32(repr(self._seed).encode()))
