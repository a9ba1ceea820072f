"""The games as reinforcement-learning environments. Only the names in `__all__` are public."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ImportError(
        f'tiltyard.envs needs {missing.name}. In the Tiltyard folder, run: pip install ".[rl]"',
        name=missing.name,
    ) from missing

from tiltyard.games.cards.env import CardsEnv
from tiltyard.games.duel.env import DuelEnv, SoloDuelEnv
from tiltyard.games.hero.env import HeroEnv

__all__ = ["HeroEnv", "SoloDuelEnv", "cards_env", "duel_env"]

cards_env, duel_env = CardsEnv, DuelEnv  # PettingZoo names its environments in lower case.

gymnasium.register("tiltyard/Hero-v0", entry_point="tiltyard.envs:HeroEnv")
gymnasium.register("tiltyard/Duel-v0", entry_point="tiltyard.envs:SoloDuelEnv")
