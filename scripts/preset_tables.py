"""Solves the presets for the builder and the heat map: python -m scripts.preset_tables"""

import json
from itertools import product

from tiltyard.games.duel.pages.chances import PRESET_TABLES, STYLES
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.match_ups import match_ups


def _row(numbers: list[float]) -> str:
    return json.dumps([round(one, 9) for one in numbers])


def main() -> None:
    entries = []
    for preset, style in product(PRESETS, STYLES):
        table = match_ups(PRESETS[preset], style)
        mix = balance(table).equilibrium
        shares = _row([mix.get(build, 0) for build in table.builds])
        rows = ",\n".join(map(_row, table.win.tolist()))
        entries.append(f'"{preset} {style}": {{"equilibrium": {shares}, "win": [\n{rows}\n]}}')
    PRESET_TABLES.write_text("{\n" + ",\n".join(entries) + "\n}\n", newline="\n")


if __name__ == "__main__":
    main()
