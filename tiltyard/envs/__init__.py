"""The games as reinforcement-learning environments. Only the names in `__all__` are public."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ImportError(
        f'tiltyard.envs needs {missing.name}. In the Tiltyard folder, run: pip install ".[rl]"',
        name=missing.name,
    ) from missing

from tiltyard.envs.cards import cards_env
from tiltyard.envs.duel import duel_env
from tiltyard.envs.hero import HeroEnv

__all__ = ["HeroEnv", "cards_env", "duel_env"]

gymnasium.register("tiltyard/Hero-v0", entry_point="tiltyard.envs:HeroEnv")
