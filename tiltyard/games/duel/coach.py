"""The duel's coach counts the chance to win, with both sides perfect from the next round on.

Perfect play maximises the discounted value, so a move's cost is taken from that: every move of
the equilibrium mix then costs exactly nothing. Its worth is the true chance, less that cost.
"""

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.solver.equilibrium import equilibrium, standings
from tiltyard.games.duel.solver.layout import Position
from tiltyard.games.duel.text.explainer import DuelExplainer
from tiltyard.session.coach.advisor import Advisor


class DuelAdvisor(Advisor):
    explainer = DuelExplainer
    measure = "chance"
    thresholds = (0.01, 0.04, 0.1)

    def __init__(self, game: Duel, progress: Progress) -> None:
        self._game = game
        self._solved = equilibrium(game, part(progress, 0, 0.7))
        self._standings = standings(self._solved, part(progress, 0.7, 1))

    def advise(self, view: DuelView) -> Advice:
        position, seat = self._solved.locate(view)
        mine, his = (self._solved.mix(position, side) for side in (seat, 1 - seat))
        payoffs = {
            move: {
                one: self._value_after(position, seat, move, one) for one in view.foe.legal_moves
            }
            for move in view.legal_moves
        }
        values = {move: sum(his[one] * row[one] for one in row) for move, row in payoffs.items()}
        chance, top = self._chance(position, seat), max(values.values())
        costs = {m: 0.0 if mine[m] else min((top - v) / 2, chance) for m, v in values.items()}
        options = {move: Appraisal(chance - cost, cost, mine[move]) for move, cost in costs.items()}
        return Advice(self.measure, options, his, payoffs=payoffs)

    def standing(self, state: DuelState, seat: int) -> float:
        if outcome := self._game.outcome(state):
            first = {"win": 1.0, "draw": 0.5, "loss": 0.0}[outcome.result]
            return 1 - first if seat else first
        return self._chance(*self._solved.locate(self._game.view(state, seat)))

    def is_graded(self, view: DuelView) -> bool:
        return len(view.legal_moves) > 1

    def _chance(self, position: Position, seat: int) -> float:
        first = min(max((1 + self._standings[self._solved.offset(position)]) / 2, 0.0), 1.0)
        return 1 - first if seat else first

    def _value_after(self, position: Position, seat: int, mine: str, his: str) -> float:
        a, b = map(ACTIONS.index, (his, mine) if seat else (mine, his))
        (i, j, s), solved = position, self._solved
        following = solved.layout.next_staminas[s][a][b]
        first = sum(
            solved.values[solved.offset((max(i - hurt, 0), max(j - dealt, 0), following))] * chance
            for chance, (hurt, dealt) in solved.layout.outcomes.of(a, b)
        )
        return -first if seat else first
