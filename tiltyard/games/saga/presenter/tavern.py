"""The saga's card table: the campaign's, with one of the content's gamblers in the other chair."""

from tiltyard.core.record import Record
from tiltyard.games.campaign.presenter.tavern import TavernPresenter
from tiltyard.games.cards.art import PORTRAITS
from tiltyard.games.saga.rules.game import table_of
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.lines import Line
from tiltyard.session.screen import Figure
from tiltyard.session.sprites import recoloured

_LOOKS = {"R": "ddsdr", "P": "kkwkk", "S": "mmbww"}  # the hat, the hair and the coat


class GamblerPresenter(TavernPresenter):
    def __init__(self, run: Run, names: Names, record: Record) -> None:
        super().__init__(table_of(run), "", run.phase == "super", record)
        self._run, self._names = run, names

    def rival(self) -> Figure:
        if self.shown.is_super:
            return super().rival()
        place, names = self._run.place, self._names
        looks = _LOOKS[self._run.content.gamblers[place.name].likes]
        portrait = recoloured(PORTRAITS["novice"], "geyur", looks)
        return Figure(
            "rival", portrait, names.of("gamblers", place.name), [Line(names.about(place), "voice")]
        )
