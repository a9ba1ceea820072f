"""Learn Hero's siege with a table, and compare the result with the known optimum.

The table estimates the chance to win from each coarse position that a decision can leave behind.
Swords and hopeless fights need no learning. The question is which kills are worth their wounds.
"""

import argparse
from collections import defaultdict
from math import sqrt

from tiltyard.api import solve_hero
from tiltyard.envs import HeroEnv

FIGHT, FLEE, TAKE, LEAVE = range(4)
KILLS_TO_WIN = 10
TRACE = 0.7  # TD(lambda) trusts what happened next so far, over the table's own estimate.

Cell = tuple[int, ...]
Table = dict[Cell, float]


def cell(lives: int, kills: int, turn: int) -> Cell:
    """Like positions share a cell, or most would never be seen twice. The sword is left out."""
    return min(lives // 8, 12), kills, turn // 4


def decide(table: Table, observation: list[int]) -> tuple[int, Cell]:
    """The greedy action, and the cell that it leads to."""
    lives, attack, kills, turn, monster_lives, monster_attack, sword = observation
    unhurt = cell(lives, kills, turn)
    if sword:
        return TAKE if sword > attack else LEAVE, unhurt
    if attack > monster_lives and lives >= monster_attack:
        fought = cell(lives - monster_attack, kills + 1, turn)
        if kills + 1 == KILLS_TO_WIN or table[fought] >= table[unhurt]:
            return FIGHT, fought
    return FLEE, unhurt


def play(env: HeroEnv, table: Table, seed: int) -> tuple[list[Cell], float]:
    observation, _ = env.reset(seed=seed)
    path, over = [], False
    while not over:
        action, reached = decide(table, observation.tolist())
        path.append(reached)
        observation, reward, over, _, _ = env.step(action)
    return path, reward


def learn(env: HeroEnv, episodes: int) -> Table:
    table: Table = defaultdict(lambda: 0.7)  # Hope for unseen cells does the exploring.
    visits: dict[Cell, int] = defaultdict(int)
    for episode in range(episodes):
        path, target = play(env, table, seed=episode)
        for reached in reversed(path):
            visits[reached] += 1
            table[reached] += (target - table[reached]) / (visits[reached] + 5) ** 0.7
            target = TRACE * target + (1 - TRACE) * table[reached]
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=20_000, help="games to learn from")
    episodes = parser.parse_args().episodes
    if episodes < 1:
        parser.error("--episodes must be at least 1")
    env = HeroEnv("siege")
    table = learn(env, episodes)
    trials = max(episodes // 4, 200)
    share = sum(play(env, table, seed=2 * episodes + n)[1] for n in range(trials)) / trials
    margin = 1.96 * sqrt(share * (1 - share) / trials)
    best = solve_hero("siege").win
    print(f"Learnt {len(table):,} cells from {episodes:,} games.")
    print(f"Won {share:.1%} of {trials:,} fresh games", end=" ")
    print(f"(95% interval: {share - margin:.1%} to {share + margin:.1%}).")
    print(f"Best play wins {best:.1%}: the table reaches {share / best:.0%} of that.")


if __name__ == "__main__":
    main()
