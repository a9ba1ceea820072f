"""The duel's layouts."""

from tiltyard.frontends.tui.canvas import Stage
from tiltyard.games.duel.tui.builder import BuilderStage
from tiltyard.games.duel.tui.field import FieldStage
from tiltyard.games.duel.tui.heat_map import HeatMapStage

STAGES: dict[str, type[Stage]] = {
    "field": FieldStage,
    "builder": BuilderStage,
    "heat map": HeatMapStage,
}
