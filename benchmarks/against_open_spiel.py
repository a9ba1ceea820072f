"""One pair at 6 health, here and by OpenSpiel's value iteration.

pip install open_spiel cvxpy ecos && python -m benchmarks.against_open_spiel
"""

import sys
import time
from statistics import median
from typing import Any

import pyspiel
from open_spiel.python.algorithms.value_iteration import value_iteration

from benchmarks.measure import report, scratch_home
from tiltyard.core.progress import unwatched
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.equilibrium import solve_layers
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.tables import DuelTables

# The agilities differ, so no coin is tossed, and OpenSpiel needs no chance nodes.
DUEL = Duel(DuelRules(health=6), (Build(4, 2, 2), Build(2, 4, 2)))
THRESHOLD = 1e-3  # Far looser than the lab's, which favours the baseline.


class SpielState:
    """The duel's own rules, behind the part of OpenSpiel's state that its solver calls."""

    def __init__(self, state: DuelState) -> None:
        self.state = state

    def __str__(self) -> str:
        return f"{self.state.health} {self.state.stamina}"

    def clone(self) -> "SpielState":
        return SpielState(self.state)

    def get_game(self) -> "SpielGame":
        return SpielGame()

    def is_terminal(self) -> bool:
        return 0 in self.state.health

    def is_chance_node(self) -> bool:
        return False

    def is_simultaneous_node(self) -> bool:
        return not self.is_terminal()

    def current_player(self) -> Any:
        return pyspiel.PlayerId.SIMULTANEOUS

    def player_return(self, seat: int) -> float:
        return 1.0 if self.state.health[seat] else -1.0

    def legal_actions(self, seat: int) -> list[int]:
        return [ACTIONS.index(move) for move in DUEL.view(self.state, seat).legal_moves]

    def apply_actions(self, actions: list[int]) -> None:
        state = self.state
        for action in actions:
            state = DUEL.after(state, ACTIONS[action])[0]
        self.state = DuelState(state.health, state.stamina)


class SpielGame:
    utility = pyspiel.GameType.Utility.ZERO_SUM
    information = pyspiel.GameType.Information.PERFECT_INFORMATION

    def get_type(self) -> "SpielGame":
        return self

    def num_players(self) -> int:
        return 2

    def min_utility(self) -> float:
        return -1.0

    def new_initial_state(self) -> SpielState:
        return SpielState(DUEL.start())

    def new_initial_states(self) -> list[SpielState]:
        return [self.new_initial_state()]


def ours() -> tuple[float, float]:
    """Seconds and value. Building the tables is counted; the cache is not used."""
    began = time.perf_counter()
    tables = DuelTables(DUEL.rules, DUEL.builds)
    values = solve_layers(tables, tables.widths, unwatched, LAB)[0]
    return time.perf_counter() - began, values[-1]  # The start is the last position.


def main() -> int:
    with scratch_home():
        runs = [ours() for _ in range(12)][1:]
    seconds, value = median(run[0] for run in runs), runs[0][1]
    began = time.perf_counter()
    values = value_iteration(SpielGame(), -1, THRESHOLD, cyclic_game=True)
    theirs = time.perf_counter() - began
    start = values[str(SpielState(DUEL.start()))]
    print(f"     values: {value:.4f} here; {start:.4f} by OpenSpiel, which does not discount")
    figure = f"{theirs / seconds:,.0f}x ({theirs:.1f} s / {seconds * 1e3:.2f} ms)"
    return 0 if report("one pair at 6 health", figure, "1,000x", theirs >= 1000 * seconds) else 1


if __name__ == "__main__":
    sys.exit(main())
