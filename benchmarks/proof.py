"""Best replies against every solved pair of classic builds: python -m benchmarks.proof"""

import sys
from itertools import combinations_with_replacement

from benchmarks.measure import report, scratch_home
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.solver.solution import exploitability, solve
from tiltyard.games.duel.solver.tables import DuelTables


def main() -> int:
    rules = DuelRules()
    with scratch_home():
        pairs = combinations_with_replacement(rules.builds(), 2)
        gaps = [exploitability(solve(DuelTables(rules, pair))) for pair in pairs]
    what = f"the largest exploitability of {len(gaps)} pairs"
    return 0 if report(what, f"{max(gaps):.1e}", "1e-6", max(gaps) <= 1e-6) else 1


if __name__ == "__main__":
    sys.exit(main())
