"""The tavern's table and the Super Game's: the card game's own, with a coin for a chip."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.games.campaign.text import screen as text
from tiltyard.games.campaign.text import table
from tiltyard.games.cards.art import COLLECTOR
from tiltyard.games.cards.presenter.table import CardsPresenter
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Option
from tiltyard.session.presenter import Animation
from tiltyard.session.screen import Figure, Screen


class TavernPresenter(CardsPresenter):
    def __init__(self, game: Cards, gambler: str, is_super: bool, record: Record) -> None:
        super().__init__(CardsNarrator(game, record._replace(players=(HUMAN, gambler))))
        self.shown.table = self.shown.table._replace(in_super=is_super)

    def follow(self, step: Step[Any], is_followed: bool) -> Animation:
        """Presents the card game's part of a run's step."""
        own = tuple(event for event in step.events if getattr(event, "tag", "") != "happened")
        before = step.before.cards
        inner = step._replace(before=before, events=own, after=step.after.cards or before)
        return self.present(inner, is_followed)

    def draw(self, view: CardsView | None, outcome: Outcome | None) -> Screen:
        screen, shown = super().draw(view, None), self.shown
        return screen._replace(
            notes=[table.the_deck(shown.table.deck)] * (shown.table.phase != "cast"),
            caption=screen.caption if shown.is_super else text.stacks(shown.table),
            scene=[figure for figure in screen.scene if figure.role != "stacks"],
        )

    def options(self, view: CardsView) -> Sequence[Option]:
        return table.question(view).options

    def money(self, chips: int) -> str:
        return _("Gold: {n}").format(n=chips)

    def super_stake(self) -> str:
        return ""

    def rival(self) -> Figure:
        rival = super().rival()
        return (
            rival._replace(sprite=COLLECTOR, name=_("The house")) if self.shown.is_super else rival
        )
