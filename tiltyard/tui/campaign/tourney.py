"""A tourney as it is shown, with the duel's own fighters and gauges."""

from textual.content import Content

from tiltyard.games.campaign import contests
from tiltyard.games.campaign.run import Run
from tiltyard.text.duel.narrator import DuelNarrator
from tiltyard.tui.duel.bout import Bout
from tiltyard.tui.paint import stacked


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
