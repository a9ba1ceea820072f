"""Remake the manual's heat map, which is the report's own: python -m scripts.heat_map"""

from pathlib import Path

from tiltyard.frontends.charts import house_style
from tiltyard.games.duel.charts import build_map
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.i18n import language

IMAGES = Path(__file__).resolve().parent.parent / "docs/images"

if __name__ == "__main__":
    table = match_ups(DuelRules(), PERFECT)
    language.use("en")
    with house_style():
        figure = build_map(table, in_bold=balance(table).equilibrium)
        figure.savefig(IMAGES / "heat-map.en.png", dpi=200, metadata={"Software": None})
