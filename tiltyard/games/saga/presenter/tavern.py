"""The tavern's table and the Super Game's: the card game's own, with a coin for a chip."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.games.cards.presenter import CardsPresenter
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.cards.view import Speaker
from tiltyard.games.saga.rules.game import SagaView, table_of
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.view import Tavern
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Option
from tiltyard.session.presenter import Animation

_COLOURS = {"R": "ddsdr", "P": "kkwkk", "S": "mmbww"}  # They hint at the gambler's favourite card.


class GamblerPresenter(CardsPresenter):
    def __init__(self, run: Run, names: Names, record: Record) -> None:
        super().__init__(CardsNarrator(table_of(run), record._replace(players=(HUMAN, ""))))
        self.table = self.table._replace(in_super=run.phase == "super")
        self._run, self._names = run, names

    def follow(self, step: Step[Any]) -> Animation:
        """Presents the card game's part of a run's step."""
        own = tuple(event for event in step.events if isinstance(event, events.Event))
        before, after = step.before.cards, step.after.cards or step.before.cards
        return self.present(step._replace(before=before, events=own, after=after), False)

    def scene(self, asked: SagaView | None) -> Tavern:
        table, colours = self.table_view(asked.cards if asked else None), ""
        if not self.is_super:
            mine, his = self.table.chips
            stacks = _("Rival {his} · Pot {pot} · You {mine}")
            table = table._replace(
                caption=stacks.format(his=his, pot=2 * self.table.stake, mine=mine)
            )
            colours = _COLOURS[self._run.gambler_likes]
        notes = [cards.the_deck(self.table.deck)] if table.deck else []
        return Tavern(table._replace(lines=()), colours, asked.seen if asked else "", notes)

    def options(self, asked: CardsView) -> Sequence[Option]:
        return cards.question(asked).options

    def money(self, chips: int) -> str:
        return _("Gold: {n}").format(n=chips)

    def super_stake(self) -> str:
        return ""

    def rival(self) -> Speaker:
        if self.is_super:
            return super().rival()._replace(id="collector", name=_("The house"))
        place, names = self._run.place, self._names
        about = Line(names.about(place), "voice")
        return Speaker(place.name, names.of("gamblers", place.name), about)
