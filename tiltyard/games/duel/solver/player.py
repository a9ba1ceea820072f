from tiltyard.core.game import Player
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.solver.solution import solve
from tiltyard.games.duel.solver.tables import DuelTables


def best_player(duel: Duel, progress: Progress) -> Player:
    return solve(DuelTables(duel.rules, duel.builds), progress).strategy
