"""The duel's coach counts the chance to win, with both sides perfect from the next round on.

Perfect play maximises the discounted value, so a move's cost is taken from that: every move of
the equilibrium mix then costs exactly nothing. Its worth is the true chance, less that cost. In
worths and standings, a draw counts as half a win.
"""

from collections.abc import Callable, Sequence
from functools import partial

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.progress import Progress, Work, part
from tiltyard.games.duel.rules.game import SCORES, Duel, DuelState, DuelView
from tiltyard.games.duel.solver.countdown import countdown
from tiltyard.games.duel.text.explainer import DuelExplainer
from tiltyard.session.coach.advisor import Advisor


class DuelAdvisor(Advisor):
    explainer = DuelExplainer
    measure = "chance"
    thresholds = (0.01, 0.04, 0.1)

    def __init__(self, game: Duel, progress: Progress) -> None:
        self._game = game
        self._perfect = perfect = countdown(game, part(progress, 0, 0.7))
        self._leads: Sequence[float] = ()
        if not perfect.chances(perfect.limit, part(progress, 0.7, 1)):
            self._leads = perfect.leads(part(progress, 0.7, 1))

    def preparation(self, view: DuelView) -> Work | None:
        left, needed = self._left(view), partial(self._perfect.preparation, with_chances=True)
        return needed(left) or needed(left - 1)

    def advise(self, view: DuelView) -> Advice:
        chance, later = self._chance(view), self._perfect.values(self._left(view) - 1)
        mine, his = self._perfect.mixes_in(view)
        sign = -1 if self._perfect.locate(view)[1] else 1
        payoffs = {
            move: self._after(view, move, lambda at: sign * later[at]) for move in view.legal_moves
        }
        values = {move: sum(his[one] * row[one] for one in row) for move, row in payoffs.items()}
        top, options = max(values.values()), {}
        for move, value in values.items():
            cost = 0.0 if mine[move] else min((top - value) / 2, chance)
            options[move] = Appraisal(chance - cost, cost, mine[move], self._draw(view, move, his))
        return Advice(self.measure, options, his, payoffs=payoffs)

    def answers(self, view: DuelView, move: str) -> dict[str, float]:
        seat = self._perfect.locate(view)[1]
        return self._after(view, move, partial(self._score, self._left(view) - 1, seat))

    def standing(self, state: DuelState, seat: int) -> float:
        if outcome := self._game.outcome(state):
            first = SCORES[outcome.result]
            return 1 - first if seat else first
        return self._chance(self._game.view(state, seat))

    def is_graded(self, view: DuelView) -> bool:
        return len(view.legal_moves) > 1

    def _left(self, view: DuelView) -> int:
        return self._perfect.limit - view.rounds

    def _chance(self, view: DuelView) -> float:
        position, seat = self._perfect.locate(view)
        return self._score(self._left(view), seat, self._perfect.tables.offset(position))

    def _score(self, left: int, seat: int, at: int) -> float:
        timed = self._perfect.chances(left)
        lead = timed.wins[at] - timed.losses[at] if timed else self._leads[at]
        first = min(max((1 + lead) / 2, 0.0), 1.0)
        return 1 - first if seat else first

    def _draw(self, view: DuelView, move: str, his_mix: dict[str, float]) -> float:
        if not (timed := self._perfect.chances(self._left(view) - 1)):
            return 0.0
        draws = self._after(view, move, lambda at: 1 - timed.wins[at] - timed.losses[at])
        return max(sum(his_mix[answer] * draw for answer, draw in draws.items()), 0.0)

    def _after(self, view: DuelView, move: str, figure: Callable[[int], float]) -> dict[str, float]:
        """For each of the foe's answers, the mean of a figure of the next position's offset."""
        (position, seat), tables = self._perfect.locate(view), self._perfect.tables
        means = {}
        for answer in view.foe.legal_moves:
            ways = tables.after(position, *((answer, move) if seat else (move, answer)))
            means[answer] = sum(figure(tables.offset(then)) * chance for chance, then in ways)
        return means
