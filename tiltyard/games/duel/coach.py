"""The duel's coach counts the chance to win, with both sides perfect from the next round on.

Perfect play maximises the discounted value, so a move's cost is taken from that: every move of
the equilibrium mix then costs exactly nothing. Its worth is the true chance, less that cost.
"""

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView
from tiltyard.games.duel.rules.parameters import ACTIONS
from tiltyard.games.duel.solver.odds import standings
from tiltyard.games.duel.solver.solution import position_of, solve
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.games.duel.text.explainer import DuelExplainer
from tiltyard.session.coach.advisor import Advisor
from tiltyard.solving.cache import cached


class DuelAdvisor(Advisor):
    explainer = DuelExplainer
    measure = "chance"
    thresholds = (0.01, 0.04, 0.1)

    def __init__(self, game: Duel, progress: Progress) -> None:
        self._game = game
        self._tables = tables = DuelTables(game.rules, game.builds)
        self._solution = solution = solve(tables, part(progress, 0, 0.7))
        [self._chances] = cached(
            ("standings", game.rules, game.builds),
            lambda: [standings(tables, solution.mixes, part(progress, 0.7, 1))],
        )

    def advise(self, view: DuelView) -> Advice:
        position, seat = position_of(self._tables, view), view.seat
        mine, his = (self._mix(side, position) for side in (seat, 1 - seat))
        values = {
            move: sum(
                share * self._value_after(position, seat, move, answer)
                for answer, share in his.items()
                if share
            )
            for move in view.legal_moves
        }
        chance, top = self._chance(position, seat), max(values.values())
        costs = {m: 0.0 if mine[m] else min((top - v) / 2, chance) for m, v in values.items()}
        options = {move: Appraisal(chance - cost, cost, mine[move]) for move, cost in costs.items()}
        return Advice(self.measure, options, his)

    def standing(self, state: DuelState, seat: int) -> float:
        if outcome := self._game.outcome(state):
            first = {"win": 1.0, "draw": 0.5, "loss": 0.0}[outcome.result]
            return 1 - first if seat else first
        return self._chance(self._tables.position(state.health, state.stamina), seat)

    def is_graded(self, view: DuelView) -> bool:
        return len(view.legal_moves) > 1

    def _mix(self, seat: int, position: tuple[int, int, int]) -> dict[str, float]:
        return dict(zip(ACTIONS, self._solution.mixes[seat][position].tolist(), strict=True))

    def _chance(self, position: tuple[int, int, int], seat: int) -> float:
        first = float(self._chances[position])
        return 1 - first if seat else first

    def _value_after(self, position: tuple[int, int, int], seat: int, mine: str, his: str) -> float:
        a, b = map(ACTIONS.index, (his, mine) if seat else (mine, his))
        i, j, s = position
        following = self._tables.following[s, a, b]
        first = sum(
            float(self._solution.values[max(i - hurt, 0), max(j - dealt, 0), following]) / 2
            for hurt, dealt in self._tables.wounds[a, b].tolist()
        )
        return -first if seat else first
