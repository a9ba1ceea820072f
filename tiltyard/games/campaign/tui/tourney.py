"""A tourney as it is shown, with the duel's own fighters and gauges."""

from textual.content import Content

from tiltyard.frontends.tui.paint import stacked
from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.duel.presenter import Bout
from tiltyard.games.duel.text.narrator import DuelNarrator


class Tourney(Bout):
    def __init__(self, run: Run) -> None:
        super().__init__(contests.tourney(run), contests.tourney_start(run))
        self.run = run

    def draw(self, narrator: DuelNarrator, width: int, height: int) -> Content:
        left, right = (
            self.gauges(seat, narrator.names[seat], str(build), width // 2 - 2)
            for seat, build in enumerate(self._game.builds)
        )
        gauges = [mine + "    " + his for mine, his in zip(left, right, strict=True)]
        return stacked([*gauges, self.field(width, height - len(gauges))])
