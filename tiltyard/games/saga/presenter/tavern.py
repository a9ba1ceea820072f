"""The tavern's table and the Super Game's: the card game's own, with a coin for a chip."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.games.cards.art import COLLECTOR, PORTRAITS
from tiltyard.games.cards.presenter.table import CardsPresenter
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.saga.rules.events import Event
from tiltyard.games.saga.rules.game import table_of
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.screen import stacks
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Option
from tiltyard.session.presenter import Animation
from tiltyard.session.screen import Figure, Screen
from tiltyard.session.sprites import recoloured

_LOOKS = {"R": "ddsdr", "P": "kkwkk", "S": "mmbww"}  # the hat, the hair and the coat


class GamblerPresenter(CardsPresenter):
    def __init__(self, run: Run, names: Names, record: Record) -> None:
        super().__init__(CardsNarrator(table_of(run), record._replace(players=(HUMAN, ""))))
        self.shown.table = self.shown.table._replace(in_super=run.phase == "super")
        self._run, self._names = run, names

    def follow(self, step: Step[Any], is_followed: bool) -> Animation:
        """Presents the card game's part of a run's step."""
        own = tuple(event for event in step.events if not isinstance(event, Event))
        before = step.before.cards
        inner = step._replace(before=before, events=own, after=step.after.cards or before)
        return self.present(inner, is_followed)

    def draw(self, view: CardsView | None, outcome: Outcome | None) -> Screen:
        screen, shown = super().draw(view, None), self.shown
        return screen._replace(
            notes=[cards.the_deck(shown.table.deck)] * (shown.table.phase != "cast"),
            caption=screen.caption if shown.is_super else stacks(shown.table),
            scene=[figure for figure in screen.scene if figure.role != "stacks"],
        )

    def options(self, view: CardsView) -> Sequence[Option]:
        return cards.question(view).options

    def money(self, chips: int) -> str:
        return _("Gold: {n}").format(n=chips)

    def super_stake(self) -> str:
        return ""

    def rival(self) -> Figure:
        if self.shown.is_super:
            return super().rival()._replace(sprite=COLLECTOR, name=_("The house"))
        place, names = self._run.place, self._names
        looks = _LOOKS[self._run.content.gamblers[place.name].likes]
        portrait = recoloured(PORTRAITS["novice"], "geyur", looks)
        return Figure(
            "rival", portrait, names.of("gamblers", place.name), [Line(names.about(place), "voice")]
        )
