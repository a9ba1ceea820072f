"""The games as reinforcement-learning environments. Only the names in `__all__` are public."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ImportError(
        f'tiltyard.envs needs {missing.name}. In the Tiltyard folder, run: pip install ".[rl]"',
        name=missing.name,
    ) from missing

from tiltyard.games.cards.env import cards_env
from tiltyard.games.duel.env.solo import SoloDuelEnv
from tiltyard.games.duel.env.two_agents import duel_env
from tiltyard.games.hero.env import HeroEnv

__all__ = ["HeroEnv", "SoloDuelEnv", "cards_env", "duel_env"]

gymnasium.register("tiltyard/Hero-v0", entry_point="tiltyard.envs:HeroEnv")
gymnasium.register("tiltyard/Duel-v0", entry_point="tiltyard.envs:SoloDuelEnv")
