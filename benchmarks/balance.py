"""The cost of `lab balance`, and what the `fair` preset is like: python -m benchmarks.balance"""

import sys
from itertools import product
from statistics import mean

from benchmarks.measure import cost_of, medians, report, scratch_home
from tiltyard.core.progress import unwatched
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.rules.ranges import default_ranges
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.balance import evenness
from tiltyard.games.duel.solver.fair_rules import fair_rules
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.simulation import simulate
from tiltyard.games.duel.solver.tables import DuelTables

CLASSIC = PRESETS["classic"]
POSITIONAL = ("random", "berserker", "turtle", "fencer", "trickster")
FIGHTS = 10  # Each pair of builds fights so often against `scholar`, who has no exact odds.


def _warm_up() -> None:
    tiny = CLASSIC.changed({"health": 2, "points": 4})
    match_ups(tiny, PERFECT)
    fair_rules(tiny, {"build_health": (1, 2)}, 0, 1, unwatched)


def _table() -> None:
    match_ups(CLASSIC, PERFECT, jobs=1)


def _search() -> None:
    """The command's whole work: the table before, the search, and the table after."""
    _table()
    match_ups(fair_rules(CLASSIC, default_ranges(CLASSIC), 0, 1, unwatched), PERFECT, jobs=1)


def search() -> list[bool]:
    [table] = medians(3, lambda: cost_of(_table, _warm_up).seconds)
    seconds, megabytes = cost_of(_search, _warm_up)
    figure = f"{seconds / table:.1f} classic tables ({seconds:.0f} / {table:.1f} CPU seconds)"
    return [
        report("the default search", figure, "20", seconds <= 20 * table),
        report("its memory", f"{megabytes:.0f} MB", "1000 MB", megabytes < 1000),
    ]


def skill(preset: str) -> float:
    """Prints the preset's figures, and returns `perfect`'s mean score against the styles."""
    rules = PRESETS[preset]
    pairs = [DuelTables(rules, pair) for pair in product(rules.builds(), rules.builds())]
    figures = evenness(match_ups(rules, PERFECT))._asdict()
    for style in POSITIONAL:
        odds = [exact_odds(one, [PERFECT, style]) for one in pairs]
        figures[style] = mean(one.win + one.draw / 2 for one in odds)
    tallies = (simulate(one, [PERFECT, "scholar"], FIGHTS, n, 1) for n, one in enumerate(pairs))
    figures["scholar"] = mean(one.wins + one.draws / 2 for one in tallies) / FIGHTS
    rounds = mean(exact_odds(one, [PERFECT, PERFECT]).rounds for one in pairs)
    shares = ", ".join(f"{name} {share:.1%}" for name, share in figures.items())
    print(f"     {preset}: {rounds:.1f} rounds, {shares}", flush=True)
    return float(mean(figures[style] for style in (*POSITIONAL, "scholar")))


def main() -> int:
    with scratch_home():
        fair, quick = skill("fair"), skill("quick")
        figure = f"{fair:.1%} under fair, {quick:.1%} under quick"
        met = report("perfect's mean score", figure, "within 10 points", abs(fair - quick) <= 0.1)
        return 0 if all([met, *search()]) else 1


if __name__ == "__main__":
    sys.exit(main())
