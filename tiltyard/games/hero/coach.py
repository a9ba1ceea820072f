"""Hero's coach counts the chance to win under a turn limit, and turns without one."""

from math import inf

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.progress import Progress
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.solver.solution import solve_hero
from tiltyard.games.hero.text.explainer import HeroExplainer
from tiltyard.session.coach.advisor import Advisor


class HeroAdvisor(Advisor):
    explainer = HeroExplainer

    def __init__(self, game: Hero, progress: Progress) -> None:
        self._game = game
        self._solution = solution = solve_hero(game.rules, progress)
        if game.rules.turn_limit:
            self.measure, self.thresholds = "chance", (0.01, 0.04, 0.15)
        else:
            self.measure, self.thresholds = "turns", (0.25, 1.5, 6)
            # A loss must cost more than any win, so it counts as the slowest win plus a new game.
            slowest = max(turns for turns in solution.table if turns < inf)
            self._turns_if_lost = slowest + (solution.turns if solution.win else 0)

    def advise(self, view: HeroState) -> Advice:
        outcomes = {move: self._game.after(view, move)[0] for move in self._game.choices(view)}
        standings = {move: self.standing(state, 0) for move, state in outcomes.items()}
        top = max(standings.values())
        costs = {move: top - one if top - one > 1e-12 else 0.0 for move, one in standings.items()}
        # Ties are broken by survival, then by kills, attack and lives.
        best = min(costs, key=lambda move: (costs[move], *_tie_breakers(outcomes[move])))
        options = {
            move: Appraisal(self._worth(state), costs[move], float(move == best))
            for move, state in outcomes.items()
        }
        return Advice(self.measure, options)

    def standing(self, state: HeroState, seat: int) -> float:
        if self._game.mover(state) == seat:
            moves = self._game.choices(state)
            return max(self.standing(self._game.after(state, move)[0], seat) for move in moves)
        worth = self._worth(state)
        if self.measure == "chance":
            return worth
        return 1 - state.turn - min(worth, self._turns_if_lost)

    def _worth(self, state: HeroState) -> float:
        """The chance to win, or the turns to go, from a position between two turns."""
        if state.dead:
            return 0.0 if self.measure == "chance" else inf
        return self._solution.worth(state.kills, state.attack, state.lives, state.turn)


def _tie_breakers(state: HeroState) -> tuple[int, ...]:
    return state.dead, -state.kills, -state.attack, -state.lives
