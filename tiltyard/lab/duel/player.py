from tiltyard.core.game import Player
from tiltyard.core.progress import Progress
from tiltyard.games.duel.game import Duel
from tiltyard.lab.duel.arena import Arena
from tiltyard.lab.duel.solution import solve


def best_player(duel: Duel, progress: Progress) -> Player:
    return solve(Arena(duel.rules, duel.builds), progress).strategy
