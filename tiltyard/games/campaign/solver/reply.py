"""The knight's best reply to a rival's real style, with the tourney's round limit counted."""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.campaign.rules.contests import TOURNEY
from tiltyard.games.campaign.solver.tourneys import solved_tourney
from tiltyard.games.duel.rules.game import DuelView, Side
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES
from tiltyard.games.duel.solver.layout import Layout, Position

Ways = tuple[tuple[int, float], ...]
"""Where a move can lead: each next position's number, with its chance."""
_LOST, _WON = 0, 1  # the numbers that all finished fights share


class Reply:
    """The best reply, solved backwards from the last round. A draw is a loss, as in a run.

    Only the positions that can follow a given one are solved, and each of them once.
    """

    def __init__(self, knight: Build, rival: Build, style: str) -> None:
        self._layout, self._style = Layout(TOURNEY, (knight, rival)), style
        self._outcomes = [[self._layout.outcomes.of(a, b) for b in range(4)] for a in range(4)]
        self._numbers: dict[Position, int] = {}
        self._chances = [array("d", (0, 1)) for _ in range(TOURNEY.round_limit)]  # by rounds left
        self._habits: dict[int, Mapping[str, float]] = {}

    def is_solved(self, view: DuelView) -> bool:
        return self._layout.position_of(view) in self._numbers

    def solve(self, view: DuelView, progress: Progress = unwatched) -> None:
        """Nothing is kept until the end, so cancelling leaves the tables sound."""
        if self.is_solved(view):
            return
        if self._style == PERFECT:
            solved_tourney(*self._layout.builds, part(progress, 0, 0.7))
            progress = part(progress, 0.7, 1)
        numbers, found = dict(self._numbers), [self._layout.position_of(view)]
        numbers[found[0]] = len(numbers) + 2
        moves = [list(self._moves(one, numbers, found).values()) for one in found]
        tables = [self._chances[0] + array("d", [0]) * len(found)]
        for known in self._chances[1:]:
            tables.append(known + array("d", _best_chances(moves, tables[-1].tolist())))
            progress(len(tables) / len(self._chances))
        self._numbers, self._chances = numbers, tables

    def rival_mix(self, view: DuelView) -> dict[str, float]:
        mix = self._mix(self._layout.position_of(view))
        return {action: mix.get(action, 0.0) for action in ACTIONS}

    def chances(self, view: DuelView) -> dict[str, float]:
        """The chance to win after each move. Of equal moves, the quickest win comes first."""
        self.solve(view)
        horizons = self._chances[: TOURNEY.round_limit - view.rounds]
        by_horizon = {
            move: _by_horizon(ways, horizons)
            for move, ways in self._moves(self._layout.position_of(view), self._numbers, []).items()
        }
        ranked = sorted(
            by_horizon.items(), key=lambda one: (-round(one[1][-1], 5), -round(sum(one[1]), 5))
        )
        return {move: min(chances[-1], 1) for move, chances in ranked}

    def payoffs(self, view: DuelView) -> dict[str, dict[str, float]]:
        """The chance after each move and each of the rival's answers, a trifle more if sooner."""
        position, found = self._layout.position_of(view), defaultdict[str, dict[str, float]](dict)
        horizons = self._chances[: TOURNEY.round_limit - view.rounds]
        for answer in (one for one, share in self._mix(position).items() if share):
            for move, ways in self._moves(position, self._numbers, [], answer).items():
                chances = _by_horizon(ways, horizons)
                found[move][answer] = chances[-1] + 1e-5 * sum(chances) / len(chances)
        return found

    def _moves(
        self,
        position: Position,
        numbers: dict[Position, int],
        found: list[Position],
        answer: str = "",
    ) -> dict[str, Ways]:
        """The knight's affordable moves. A position that is new gets a number and joins `found`."""
        (i, j, s), mix, moves = position, {answer: 1.0} if answer else self._mix(position), {}
        answers = [(b, share) for b, one in enumerate(ACTIONS) if (share := mix.get(one))]
        for a, following in enumerate(self._layout.next_staminas[s]):
            if following[answers[0][0]] < 0:
                continue
            ways: defaultdict[int, float] = defaultdict(float)
            for b, chance, hurt, dealt in self._ways(a, answers):
                if hurt >= i or dealt >= j:
                    ways[_LOST if hurt else _WON] += chance
                    continue
                if (then := (i - hurt, j - dealt, following[b])) not in numbers:
                    numbers[then] = len(numbers) + 2
                    found.append(then)
                ways[numbers[then]] += chance
            moves[ACTIONS[a]] = tuple(ways.items())
        return moves

    def _ways(self, a: int, answers: list[tuple[int, float]]) -> list[tuple[int, float, int, int]]:
        return [
            (b, share * chance, hurt, dealt)
            for b, share in answers
            for chance, (hurt, dealt) in self._outcomes[a][b]
        ]

    def _mix(self, position: Position) -> Mapping[str, float]:
        layout, s = self._layout, position[2]
        if self._style == PERFECT:
            return solved_tourney(*layout.builds).mix(position, 1)
        if s not in self._habits:  # The other rivals look only at stamina.
            staminas = list(layout.staminas())[s]
            knight, rival = map(Side, layout.builds, (1, 1), staminas, layout.duel.moves)
            self._habits[s] = STRATEGIES[self._style].mix(DuelView(TOURNEY, 1, rival, knight))
        return self._habits[s]


def _by_horizon(ways: Ways, horizons: Sequence[Sequence[float]]) -> list[float]:
    return [sum(table[number] * chance for number, chance in ways) for table in horizons]


def _best_chances(positions: list[list[Ways]], later: list[float]) -> list[float]:
    """One round back. Plain loops are much quicker here than max() and sum()."""
    table = []
    for moves in positions:
        best = 0.0
        for ways in moves:
            total = 0.0
            for number, chance in ways:
                total += later[number] * chance
            if total > best:
                best = total
        table.append(best)
    return table
