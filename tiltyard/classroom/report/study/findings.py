"""The whole study, from the inputs to the numbers."""

from typing import NamedTuple

from tiltyard.classroom.report.inputs import Inputs
from tiltyard.classroom.report.study import series
from tiltyard.classroom.report.study.contests import (
    Contests,
    Trial,
    contests,
    growing_sizes,
    trials,
)
from tiltyard.classroom.report.study.series import Fight, Scenario
from tiltyard.classroom.report.study.standings import Standings
from tiltyard.classroom.report.study.worked_game import WorkedGame, worked_game
from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.rules.example import Printed
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.games.duel.solver.balance import Balance, balance
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.games.duel.solver.policies import has_memory, policies
from tiltyard.games.duel.solver.round_distribution import round_distribution
from tiltyard.games.duel.solver.simulation import Tally
from tiltyard.games.duel.solver.solution import Solution, exploitability, solve
from tiltyard.games.duel.solver.tables import DuelTables

RANDOM = "random"


class Findings(NamedTuple):
    inputs: Inputs
    solution: Solution
    exploitability: float
    worked: WorkedGame
    example: list[tuple[Printed, Round]]
    series: list[Fight]  # The first is the control fight.
    series_tally: Tally
    # The fighters' own strategies come first, and then a pair to compare.
    scenarios: list[Scenario]
    trials: list[Trial]
    convergence: list[Trial]
    contests: Contests
    standings: dict[str, Standings]  # The keys are strategies.
    balance: Balance

    @property
    def example_agrees(self) -> bool:
        return all(printed.agrees_with(played) for printed, played in self.example)

    @property
    def perfect_play(self) -> Scenario:
        return next(one for one in self.scenarios if one.strategies == (PERFECT, PERFECT))


def study(inputs: Inputs, progress: Progress) -> Findings:
    rules, own, seed, fights = inputs.rules, inputs.strategies, inputs.seed, inputs.fights
    # Checks that can refuse the input come first: builds, strategy names and the rules' size.
    tables = DuelTables(rules, inputs.builds)
    remembers = has_memory(own[0]) | has_memory(own[1])
    standings = {
        PERFECT: Standings(match_ups(rules, PERFECT, part(progress, 0, 0.2))),
        RANDOM: Standings(match_ups(rules, RANDOM, part(progress, 0.2, 0.25))),
    }
    solution = solve(tables, part(progress, 0.25, 0.28))
    gap = exploitability(solution, part(progress, 0.28, 0.3))
    played = series.play_series(tables, own, fights, seed, part(progress, 0.3, 0.42))
    other = (RANDOM, RANDOM) if own == (PERFECT, PERFECT) else (PERFECT, PERFECT)
    scenarios = [
        Scenario(own, series.sampled_distribution(tables, played), is_exact=False)
        if remembers
        else _exact_scenario(tables, own, part(progress, 0.42, 0.46)),
        _exact_scenario(tables, other, part(progress, 0.46, 0.5)),
    ]
    alike = [(name, name) for name in STRATEGY_NAMES if not has_memory(name)]
    pairs = list(dict.fromkeys(alike if remembers else [own, *alike]))
    growing = [(pairs[0], size) for size in growing_sizes(fights)]
    return Findings(
        inputs,
        solution,
        gap,
        worked_game(solution),
        series.statement_example(rules),
        played,
        series.tally_of(played),
        scenarios,
        trials(tables, [(names, fights) for names in pairs], seed, part(progress, 0.5, 0.54)),
        trials(tables, growing, seed, part(progress, 0.54, 0.55)),
        contests(tables, fights, seed, part(progress, 0.55, 1)),
        standings,
        balance(standings[PERFECT].table),
    )


def _exact_scenario(tables: DuelTables, names: tuple[str, str], progress: Progress) -> Scenario:
    exact = round_distribution(tables, policies(tables, names), progress)
    return Scenario(names, exact, is_exact=True)
