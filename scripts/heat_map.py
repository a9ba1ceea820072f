"""Remake the README's heat map, which is the report's own: python -m scripts.heat_map"""

from pathlib import Path

from tiltyard.games.duel.report.pictures.canvas import house_style
from tiltyard.games.duel.report.pictures.heat_maps import build_map
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.match_ups import match_ups

PICTURE = Path(__file__).resolve().parent.parent / "docs/images/heat-map.png"

if __name__ == "__main__":
    table = match_ups(DuelRules(), PERFECT)
    PICTURE.parent.mkdir(exist_ok=True)
    with house_style():
        figure = build_map(table, in_bold=balance(table).equilibrium)
        figure.savefig(PICTURE, dpi=200, metadata={"Software": None})
