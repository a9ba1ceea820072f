"""A run on screen. A contest is drawn by its own game's presenter, under the knight's gauges."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.campaign import art
from tiltyard.games.campaign.presenter.listing import listed
from tiltyard.games.campaign.presenter.tavern import TavernPresenter
from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.events import Happened
from tiltyard.games.campaign.rules.game import CampaignState, CampaignView
from tiltyard.games.campaign.rules.parameters import KILLS_BY_CHAPTER
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import beasts, choices, standing
from tiltyard.games.campaign.text import screen as text
from tiltyard.games.campaign.text.narrator import CampaignNarrator
from tiltyard.games.campaign.text.table import payment
from tiltyard.games.cards.art import COLLECTOR
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.duel.presenter import DuelPresenter
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, capital
from tiltyard.session.page import Action
from tiltyard.session.presenter import HOLD, Animation, Make, Presenter
from tiltyard.session.screen import Colour, Figure, Gauge, Screen
from tiltyard.session.sprites import flashed

_PASSING = ("sight", "clash", "camp", "stock")  # These phases are chance's, and have no scene.
_FULL_PURSE = 60


class CampaignPresenter(Presenter[CampaignNarrator]):
    def __init__(self, narrator: CampaignNarrator) -> None:
        super().__init__(narrator)
        self._run: Run = self.state.run
        self._contest_run = self._run  # as it was when the contest on show began
        self._tourney: DuelPresenter | None = None
        self._table: TavernPresenter | None = None
        self._news: list[tuple[object, CampaignState]] = []
        self._struck = ""
        self._place_cursor()

    @property
    def is_in_fight(self) -> bool:
        return self._tourney is not None

    def present(self, step: Step[CampaignState], is_followed: bool) -> Animation:
        before, after = step.before, step.after
        is_forced = step.mover == 0 and len(self.narrator.game.choices(before)) == 1
        if step.mover == 0 and not is_forced:
            self._news = []
        if self._tourney:
            yield from self._tourney.present(step, is_followed)
        elif self._table and before.cards:
            yield 1.0 if is_forced else 0  # This leaves time to see a hand that gives no choice.
            yield from self._table.follow(step, is_followed)
        elif is_forced:
            yield HOLD  # He should see why he had no choice.
        for self._struck in (before.run.foe, "") * 3 if before.run.phase == "clash" else ():
            yield 0.1
        self.state = after
        self._news += [(event, before) for event in step.events]
        if after.run.phase not in _PASSING or before.duel or before.cards:
            self._run = after.run
        if not (before.duel or before.cards):
            self._begin_contest(after)
        elif not (after.duel or after.cards):
            yield 0 if step.move.startswith("pay") else HOLD  # Its end stays on show for a while.
            self._tourney = self._table = None
            self._news = [one for one in self._news if isinstance(one[0], Happened)]
        if not before.run.phase == after.run.phase == "town":
            self._place_cursor()

    def draw(self, view: CampaignView | None, outcome: Outcome | None) -> Screen:
        run, place = self._run, text.place(self._run)
        if self._tourney:
            self._tourney.narrator = narrator = self.narrator.duel_narrator(self._contest_run)
            screen = self._tourney.draw(None, None)
            sides = zip(screen.scene, narrator.game.builds, strict=True)
            screen = screen._replace(scene=[one._replace(about=str(build)) for one, build in sides])
            place = text.tourney_place(self._contest_run, self._tourney.round_number)
        elif self._table and not self._offers():
            screen = self._table.draw(view.cards if view else None, None)
        else:
            notes = (
                [standing.sheet(run), *standing.curse(run)] if run.phase in ("road", "town") else []
            )
            # Between questions the list stays on show, so that the scene keeps its size.
            idle = [] if view else [one.choice for one in listed(self._offers(), str)]
            screen = Screen("story", notes=notes, scene=self._scene(outcome), choices=idle)
        refused = screen.lines[-1:] if self._table and self._table.shown.bet.is_refused else ()
        return screen._replace(
            title=_("The Campaign") + f": {self.narrator.summary()}",
            subtitle=place,
            gauges=_gauges(run),
            lines=refused or text.news(self.narrator, self._news),
        )

    def actions(self, view: CampaignView, make: Make) -> Sequence[Action]:
        if offers := self._offers():
            return listed(offers, make)
        if self._table and view.cards:
            return self._table.actions(view.cards, make)
        return super().actions(view, make)

    def fill(self, value: str) -> None:
        if self._table:
            self._table.fill(value)

    def tips(self, view: CampaignView) -> dict[str, str]:
        if self._tourney and view.duel:
            return self._tourney.tips(view.duel)
        return self._table.tips(view.cards) if self._table and view.cards else text.tips(self._run)

    def help(self) -> Blocks:
        return [*self.narrator.opening(), *text.explanation(self._run)]

    def _begin_contest(self, state: CampaignState) -> None:
        run = self._contest_run = state.run
        if state.duel:
            self._tourney = DuelPresenter(self.narrator.duel_narrator(run), state.duel)
        elif state.cards:
            game, gambler = contests.card_table(run), RIVALS[run.chapter].tavern
            self._table = TavernPresenter(game, gambler, run.phase == "super", self.narrator.record)

    def _offers(self) -> list[choices.Offer]:
        if self._table and self._table.shown.debt:
            return [choices.Offer(f"pay {debt}", *payment(debt)) for debt in DEBTS]
        if self._table or self._tourney or self._run.phase in (*_PASSING, "over"):
            return []
        return choices.offers(self._run)

    def _place_cursor(self) -> None:
        """It starts on a safe choice. For a stat that is the middle one."""
        offers = self._offers()
        ranks = [(bool(one.disabled_reason), one.is_risky, one.move == "flee") for one in offers]
        is_stat = self._run.phase in ("strength", "agility")
        self.cursor = (len(offers) - 1) // 2 if is_stat else ranks.index(min(ranks)) if ranks else 0

    def _scene(self, outcome: Outcome | None) -> list[Figure]:
        run, picture = self._run, partial(Figure, "picture")
        if outcome:
            story = self.narrator.closing(self.state, outcome)[1:]
            return [picture(art.ENDINGS.get(run.ending) or art.scenery(run), lines=story)]
        if self._table:
            return [picture(COLLECTOR, lines=text.demand())]
        if run.phase == "road":
            return [self._monster(name, str(key)) for key, name in enumerate(run.sighted, 1)]
        if run.phase == "town":
            return [
                picture(art.knight(run), lines=standing.town_talk(run)),
                picture(art.scenery(run)),
            ]
        quest = self.narrator.opening()[1:] if run.phase == "strength" else []
        return [picture(art.scenery(run), lines=[*quest, *standing.preface(run)])]

    def _monster(self, name: str, key: str) -> Figure:
        sprite = flashed(art.BEASTS[name]) if name == self._struck else art.BEASTS[name]
        figure = Figure("option", sprite, capital(beasts.name(name)), text.beast(name), key=key)
        return figure._replace(pose="hit" * (name == self._struck))


def _gauges(run: Run) -> list[Gauge]:
    def out_of(label: str, amount: int, most: int, colour: Colour, is_known: bool = True) -> Gauge:
        return Gauge(label, f"{amount}/{most}" if is_known else "?", amount / most, colour)

    spare, at_first = max(run.spare, 0), max(Run(run.rules, "strength", run.rules.days, 0).spare, 1)
    is_built = run.phase not in ("strength", "agility")
    return [
        Gauge(_("Days"), str(run.days), run.days / run.rules.days, "orange"),
        Gauge(_("Spare"), "–" if run.ending else str(spare), spare / at_first, "orange"),
        out_of(_("Lives"), run.lives, run.sheet.most_lives, "red", is_built),
        Gauge(_("Gold"), str(run.gold), run.gold / _FULL_PURSE),
        out_of(_("Slain"), len(run.slain), KILLS_BY_CHAPTER[-1], "green"),
        out_of(_("Load"), run.sheet.load, run.sheet.capacity, "blue", is_built),
    ]
