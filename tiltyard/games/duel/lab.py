"""The duel's studies, which both the lab's commands and `tiltyard.api` run.

Each returns the figures that `--json` prints. Each imports its part of the solver when it is
called, because that is slow and needs NumPy.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.ranges import Ranges
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.tables import DuelTables, Pair
from tiltyard.i18n.lines import Figures

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.match_ups import MatchUps
    from tiltyard.games.duel.solver.policies import Contender


def odds(
    rules: DuelRules, builds: Pair, players: Sequence["Contender"], progress: Progress = unwatched
) -> Figures:
    from tiltyard.games.duel.solver.odds import exact_odds

    return exact_odds(DuelTables(rules, builds), players, progress)._asdict()


def simulation(
    rules: DuelRules,
    builds: Pair,
    players: Sequence["Contender"],
    fights: int,
    seed: int,
    jobs: int | None,
    progress: Progress = unwatched,
) -> Figures:
    from tiltyard.games.duel.solver.simulation import simulate

    tally = simulate(DuelTables(rules, builds), players, fights, seed, jobs, progress)
    counts = {"wins": tally.wins, "losses": tally.losses, "draws": tally.draws}
    intervals = {key: tally.interval(count) for key, count in counts.items()}
    return {
        "fights": tally.fights,
        **counts,
        "rounds": tally.mean_rounds,
        "intervals": {**intervals, "rounds": tally.rounds_interval()},
        "seed": seed,
    }


def solution(rules: DuelRules, builds: Pair, progress: Progress) -> Figures:
    from tiltyard.games.duel.solver.odds import odds_of_mixes
    from tiltyard.games.duel.solver.solution import exploitability, solve

    tables = DuelTables(rules, builds)
    solved = solve(tables, part(progress, 0, 0.5))
    gap = exploitability(solved, part(progress, 0.5, 0.8))
    openings = (mix[tables.start].tolist() for mix in solved.mixes)
    return {
        "value": solved.value,
        "exploitability": gap,
        **odds_of_mixes(tables, solved.mixes, part(progress, 0.8, 1))._asdict(),
        "opening": [dict(zip(ACTIONS, mix, strict=True)) for mix in openings],
        "positions": tables.positions,
    }


def weakness(rules: DuelRules, builds: Pair, player: "Contender", progress: Progress) -> Figures:
    from tiltyard.games.duel.solver.weakness import weakness

    found = weakness(DuelTables(rules, builds), player, progress=progress)
    return found._asdict() | {"leaks": [leak._asdict() for leak in found.leaks]}


def table(
    rules: DuelRules, player: "Contender", jobs: int | None, progress: Progress = unwatched
) -> Figures:
    from tiltyard.games.duel.solver.match_ups import match_ups

    return _table_figures(match_ups(rules, player, progress, jobs), player)


def balance(
    rules: DuelRules, ranges: Ranges, seed: int, jobs: int | None, progress: Progress = unwatched
) -> Figures:
    if len(rules.builds()) < 2:
        raise Refusal("these rules allow only one build, so there is nothing to balance")
    from tiltyard.games.duel.solver.balance import evenness
    from tiltyard.games.duel.solver.fair_rules import fair_rules
    from tiltyard.games.duel.solver.match_ups import match_ups

    def measured(rules: DuelRules, progress: Progress) -> Figures:
        table = match_ups(rules, PERFECT, progress, jobs)
        return {**evenness(table)._asdict(), "table": _table_figures(table, PERFECT)}

    before = measured(rules, part(progress, 0, 0.08))
    found = fair_rules(rules, ranges, seed, jobs, part(progress, 0.08, 0.97))
    after = measured(found, part(progress, 0.97, 1))
    return {"rules": found.values(), "before": before, "after": after, "seed": seed}


def _table_figures(table: "MatchUps", player: "Contender") -> Figures:
    from tiltyard.games.duel.solver.balance import balance

    choice = balance(table)
    return {
        "strategy": player,
        "builds": list(map(str, table.builds)),
        "win": table.win.tolist(),
        "equilibrium": {str(build): share for build, share in choice.equilibrium.items()},
        "never_worth_taking": list(map(str, choice.never_worth_taking)),
    }
