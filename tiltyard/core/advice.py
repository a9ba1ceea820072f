"""The coach's results: advice on one move, and the review of a whole game."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from tiltyard.core.game import Result
from tiltyard.core.match import Step

Measure = Literal["chance", "turns", "chips", "lives"]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
ERRORS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")

SURE = 0.9995  # A larger chance is shown as 100.0%.
DIGITS = {"chance": 3, "turns": 2, "chips": 2, "lives": 1}  # A worth has so many decimals.
REPEAT, LIKELIEST = "(repeat)", "(likeliest)"


class Appraisal(NamedTuple):
    # This is the chance to win, the turns to go (inf for no win), or the round's gain in chips.
    worth: float
    cost: float  # The best move is so much better, in the same measure.
    share: float  # Perfect play makes the move so often.
    draw: float = 0  # Half of this chance of a draw is counted in the worth.


class Advice(NamedTuple):
    measure: Measure
    options: Mapping[str, Appraisal]  # The keys are moves.
    foe_mix: Mapping[str, float] = {}  # A perfect foe plays so, as far as can be known.
    stake: float = 1  # Costs are graded as shares of this.
    # The keys are a move, and then the foe's move or the card that is drawn.
    payoffs: Mapping[str, Mapping[str, float]] = {}

    @property
    def best(self) -> str:
        return max(self.options, key=lambda move: self.options[move].share)

    @property
    def next_best(self) -> str | None:
        """The best move's nearest rival: the second of a mix, or the one that costs the least."""

        def rank(move: str) -> tuple[float, ...]:
            payoffs = self.payoffs.get(move, {})
            mean = sum(share * payoffs.get(case, 0) for case, share in self.foe_mix.items())
            return self.options[move].share, -self.options[move].cost, mean

        return max((move for move in self.options if move != self.best), key=rank, default=None)

    @property
    def has_draws(self) -> bool:
        return any(one.draw > 1 - SURE for one in self.options.values())

    @property
    def foregone(self) -> Result | None:
        """The result, if it is all but sure whichever move is made."""
        options = self.options.values()
        if self.measure != "chance" or not any(one.share for one in options):
            return None
        if all(one.draw >= SURE for one in options):
            return "draw"
        if all(one.worth >= SURE for one in options):
            return "win"
        return "loss" if all(one.worth < 1 - SURE for one in options) else None

    def looks_as_good(self, move: str) -> bool:
        """Whether the move falls short of the best by too little to show in the figures."""
        one, best, digits = self.options[move], self.options[self.best], DIGITS[self.measure]
        is_alike = round(one.worth, digits) == round(best.worth, digits)
        return is_alike or 0 < one.cost < 0.5 / 10**digits

    def cases_for(self, move: str, other: str, chances: Mapping[str, float]) -> list[str]:
        """The cases in which `move` does better than `other`. The one that adds most to its lead
        comes first, and those that have no chance come last."""
        leads = {
            case: worth - self.payoffs[other][case] for case, worth in self.payoffs[move].items()
        }
        ahead = (case for case, lead in leads.items() if lead > 1e-9)
        return sorted(ahead, key=lambda case: (-chances[case] * leads[case], -leads[case]))

    @property
    def is_mix(self) -> bool:
        return 0 < max((one.share for one in self.options.values()), default=0) < 0.995


class Decision(NamedTuple):
    number: int  # The reviewed side's decisions are numbered from 1.
    step: Step[Any]
    view: Any
    advice: Advice
    standing: float  # The game stood so before the move, on the review's scale.
    grade: Grade = "best"
    habit_cost: float = 0  # A foe who has noticed the player's habit can gain so much by this move.

    @property
    def cost(self) -> float:
        return self.advice.options[self.step.move].cost + self.habit_cost


class Habit(NamedTuple):
    """A choice made far more often than the perfect mixes would make it."""

    # This is a move, REPEAT for the previous move, or LIKELIEST for each mix's likeliest move.
    pattern: str
    seen: int
    expected: float
    strength: float  # On this share of its occasions the habit chose, and not the mix.
    decisions: frozenset[int]  # The decisions with these numbers kept to the habit.


class Review(NamedTuple):
    """A graded game. On its scale more is better: win chance, minus the turns, or chips gained.

    start - own_errors - predictability + foe_errors + guesses + luck = result
    """

    seat: int
    measure: Measure
    decisions: tuple[Decision, ...]
    start: float
    own_errors: float
    predictability: float  # The foe's answers to a habit took so much, on balance.
    foe_errors: float
    guesses: float  # The foe's unseen choices gave or took so much, apart from his errors.
    luck: float
    result: float
    accuracy: float | None  # It runs from 0 to 100, and is None if no decision mattered.
    habit: Habit | None

    @property
    def has_draws(self) -> bool:
        """Whether its chances include draws, each counted as half a win."""
        return any(one.advice.has_draws for one in self.decisions)

    @property
    def costliest(self) -> list[Decision]:
        errors = [one for one in self.decisions if one.grade in ERRORS]
        return sorted(errors, key=lambda one: -one.cost)[:3]
