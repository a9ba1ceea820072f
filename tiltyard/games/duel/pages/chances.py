"""The table of match-ups as the pages need it, in plain lists."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES
from tiltyard.session.libraries import needing_libraries

STYLES = (PERFECT, *(name for name, one in STRATEGIES.items() if one.reads != "history"))
"""The strategies that have a table. One that remembers past rounds has no exact odds."""
PRESET_TABLES = Path(__file__).with_name("preset_tables.json")
"""The lab's answers for the presets, which plain Python would take minutes to find.
`python -m scripts.preset_tables` writes them, and a test holds them against the solver."""


class Chances(NamedTuple):
    builds: list[Build]
    win: list[list[float]]  # Each cell is the chance that its row beats its column.
    equilibrium: Sequence[float] = ()  # For a preset, this is each build's share in the best mix.


def find_chances(rules: DuelRules, progress: Progress) -> Chances:
    """The chances under perfect play."""
    for name, preset in PRESETS.items():
        if rules == preset:
            return preset_chances(name, PERFECT)
    with needing_libraries():
        from tiltyard.games.duel.solver.match_ups import match_ups

    table = match_ups(rules, PERFECT, progress)
    return Chances(table.builds, table.win.tolist())


def preset_chances(preset: str, strategy: str) -> Chances:
    return Chances(PRESETS[preset].builds(), **_stored()[f"{preset} {strategy}"])


@cache
def _stored() -> Any:
    return json.loads(PRESET_TABLES.read_bytes())
