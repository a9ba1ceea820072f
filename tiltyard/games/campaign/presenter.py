"""The campaign's screen: the knight's standing, a stage for where he is, and the latest news."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from tiltyard.core.match import Step
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Show
from tiltyard.frontends.tui.paint import centred, stacked, wrapped
from tiltyard.games.campaign import art
from tiltyard.games.campaign.rules.events import Happened
from tiltyard.games.campaign.rules.game import CampaignState
from tiltyard.games.campaign.text import choices, standing
from tiltyard.games.campaign.text import screen as words
from tiltyard.games.campaign.text.choices import Offer
from tiltyard.games.campaign.text.narrator import CampaignNarrator
from tiltyard.games.campaign.text.table import payment, the_deck
from tiltyard.games.campaign.tui import offers, panels
from tiltyard.games.campaign.tui.table import Table
from tiltyard.games.campaign.tui.tourney import Tourney
from tiltyard.games.cards.art import COLLECTOR
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.cards.text import screen as card_words
from tiltyard.games.cards.tui.room import CardRoom
from tiltyard.i18n.lines import Lines
from tiltyard.session.pages import text as frame
from tiltyard.session.pages.game import GamePage
from tiltyard.session.session import Session

_PASSING = ("sight", "clash", "camp", "stock")  # chance's phases, which have no stage
_ROOMY = 30  # rows


class CampaignPage(GamePage):
    DEFAULT_CSS = """
    CampaignPage #standing, CampaignPage #news { height: auto; padding: 0 1; }
    CampaignPage #stage { padding: 0 1; }
    CampaignPage.roomy #standing, CampaignPage.roomy #news { margin: 1 0; }
    """
    VERTICAL_BREAKPOINTS = [(0, "low"), (_ROOMY, "roomy")]  # noqa: RUF012

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__(session, coached)
        self._narrator = cast(CampaignNarrator, session.narrator)
        self._game = self._narrator.game
        self._run = self._game.start().run
        # A contest stays on show after its end, until he walks on.
        self._tourney: Tourney | None = None
        self._table: Table | None = None
        self._news: list[tuple[object, CampaignState]] = []
        self._struck = ""
        self._cursor = offers.safe_start(choices.offers(self._run))
        self._stage = Canvas(self._draw_stage, id="stage")
        self._felt = Canvas(
            self._draw_felt, lambda: self._table.title() if self._table else "", id="felt"
        )
        host = Canvas(
            self._draw_host, lambda: self._table.host() if self._table else "", id="rival"
        )
        self._card_room = CardRoom(host, self._felt)

    def heading(self) -> str:
        return f"{super().heading()}: {self._narrator.summary()}"

    def aside(self) -> str:
        if self._tourney:
            return words.tourney_place(self._tourney.run, self._tourney.round_number)
        return words.place(self._run)

    def explanation(self) -> Lines:
        return [*self._narrator.opening(), *words.explanation(self._run)]

    def stage(self) -> ComposeResult:
        yield Canvas(self._draw_standing, id="standing")
        yield self._stage
        yield self._card_room
        yield Canvas(self._draw_news, id="news")

    def present(self, step: Step[Any]) -> Show:
        before, after = step.before, self._game.after(step.before, step.move)[0]
        if step.mover == 0 and not self.is_forced(before):
            self._news = []
        if self._tourney and before.duel:
            is_followed = step.number + 1 < len(self.match.moves)
            yield from self._tourney.present(before.duel, step.move, is_followed)
        elif self._table and before.cards:
            if step.mover == 0 and self.is_forced(before):
                yield 1.0  # time to see the hand that leaves no choice
            yield from self._table.present(step, after)
            if step.move.startswith("pay"):  # There is nothing left to see on the cloth.
                self._table = None
        elif step.mover == 0 or step.number < len(self.session.earlier_steps):
            if self._tourney or self._table:
                self._walk_on()
            self._tourney = Tourney(after.run) if after.duel else None
            self._table = Table(after.run, self.session.record) if after.cards else None
        if before.run.phase == "clash":
            for self._struck in (before.run.foe, "") * 3:
                yield 0.1
        self._news += [(event, before) for event in step.events]
        if after.run.phase not in _PASSING or before.duel or before.cards:
            self._run = after.run
            if not before.run.phase == after.run.phase == "town":
                self._cursor = offers.safe_start(self._offers())

    def is_forced(self, state: CampaignState) -> bool:
        """Between contests he is asked even so, or he would never see why he had no choice."""
        return bool(state.duel or state.cards) and len(self._game.choices(state)) == 1

    def choices(self) -> Sequence[Key]:
        if self._offers():
            return ()
        if not self._table or self._table.shown.table.phase != "bet":
            return super().choices()
        bet = self._table.shown.bet
        sizes = sorted({bet.low, (bet.low + bet.high) // 2, bet.high})
        return [
            *(
                Key(str(number), words.bet_size(size), partial(self.make, f"bet {size}"))
                for number, size in enumerate(sizes, 1)
            ),
            Key("left", "−1", partial(bet.nudge, -1)),
            Key("right", "+1", partial(bet.nudge, 1)),
            Key("enter", words.bet_size(bet.amount), partial(self.make, f"bet {bet.amount}")),
        ]

    def keys(self) -> Sequence[Key]:
        if not (count := len(self._offers())):
            return super().keys()
        return [
            *(Key(str(index + 1), "", partial(self._take, index)) for index in range(count)),
            Key("up", frame.scroll_keys()[0], partial(self._point, (self._cursor - 1) % count)),
            Key("down", frame.scroll_keys()[1], partial(self._point, (self._cursor + 1) % count)),
            Key("enter", frame.choose_key(), partial(self._take, self._cursor)),
            *super().keys(),
        ]

    def redraw(self) -> None:
        listed = self._offers()
        self._cursor = min(self._cursor, max(len(listed) - 1, 0))
        self._card_room.display = bool(self._table) and not listed
        self._stage.display = not self._card_room.display
        self.buttons.display = not listed
        if self._table:
            phase = self._table.shown.table.phase
            is_asked = phase in ("swap", "throw") and not self.is_showing
            self._felt.border_subtitle = Content(card_words.prompt(phase) if is_asked else "")
            self._card_room.set_class(self._table.is_super, "super")
        super().redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        key = event.style.meta.get("key", "")
        if key.isdigit() and int(key) - 1 != self._cursor and self._offers():
            self._point(int(key) - 1)
            self.redraw()

    @property
    def is_lingering(self) -> bool:
        state = self.match.state
        return bool(self._tourney or self._table) and not (state.duel or state.cards)

    @property
    def _is_tight(self) -> bool:
        return self.coach.is_wanted and not self.match.outcome and self.app.size.height < _ROOMY

    def _view_to_advise(self) -> Any:
        return None if self.is_lingering else super()._view_to_advise()

    def _buttons_now(self) -> Sequence[Key]:
        if self.is_lingering and not self.is_showing:
            return [Key("enter", words.onward_key(), self._walk_on)]
        return super()._buttons_now()

    def _walk_on(self) -> None:
        self._tourney = self._table = None
        self._cursor = offers.safe_start(self._offers())
        self._news = [one for one in self._news if isinstance(one[0], Happened)]

    def _offers(self) -> list[Offer]:
        if self._table and self._table.shown.table.phase == "debt" and not self.is_showing:
            return [Offer(f"pay {debt}", *payment(debt)) for debt in DEBTS]
        if self._table or self._tourney or self._run.phase in (*_PASSING, "over"):
            return []
        return choices.offers(self._run)

    def _point(self, index: int) -> None:
        self._cursor = index

    def _take(self, index: int) -> None:
        self._point(index)
        if not (offer := self._offers()[index]).disabled_reason:
            self.make(offer.move)

    def _draw_standing(self, _width: int, _height: int) -> Content:
        width = self.app.size.width - 2  # Its height is measured before it is given a width.
        figures, bars = panels.standing(self._run, width)
        rows = [figures] if self._is_tight else [figures, bars]
        if self._table and (table := self._table.shown.table).phase != "cast":
            rows += wrapped([the_deck(table.deck)], width)
        elif self._run.phase in ("road", "town") and not (self._table or self._tourney):
            rows += wrapped([standing.sheet(self._run), *standing.curse(self._run)], width)
        return stacked(centred(row, width) for row in rows)

    def _draw_stage(self, width: int, height: int) -> Content:
        run = self._run
        if self._tourney:
            return self._tourney.draw(
                self._narrator.duel_narrator(self._tourney.run), width, height
            )
        if run.ending and (outcome := self.match.outcome):
            story = self._narrator.closing(self.match.state, outcome)[1:]
            return stacked(panels.illustrated([art.ending(run)], story, width, height))
        if not (listed := self._offers()):
            return Content()
        kept = 7 if run.phase == "road" else 0  # for the monsters, whose traits he must see
        rows = offers.rows(listed, self._cursor, width, height - kept)
        room = height - len(rows)
        above, below = [Content()] * (room > 9), [Content()] * (room > 8)
        scene = self._scene(width, room - len(above) - len(below))
        return stacked([*scene, *above, *(centred(row, width) for row in rows), *below])

    def _scene(self, width: int, height: int) -> list[Content]:
        run = self._run
        if height <= 0:
            return []
        if self._table:
            return panels.illustrated([COLLECTOR], words.demand(), width, height)
        if run.phase == "road":
            return panels.fork(run, self._struck, width, height)
        if run.phase == "town":
            pictures = [art.knight(run), art.scenery(run)]
            return panels.illustrated(pictures, standing.town_talk(run), width, height)
        quest = self._narrator.opening()[1:] if run.phase == "strength" else []
        lines = words.spaced([*quest, *standing.preface(run)], height > 12)
        return panels.illustrated([art.scenery(run)], lines, width, height)

    def _draw_host(self, width: int, height: int) -> Content:
        return self._table.draw_host(width, height) if self._table else Content()

    def _draw_felt(self, width: int, height: int) -> Content:
        return self._table.draw_felt(width, height) if self._table else Content()

    def _draw_news(self, _width: int, _height: int) -> Content:
        width = self.app.size.width - 2
        is_contest = bool(self._tourney or self._table)
        least, most = (2 if is_contest else 1), (2 if self._is_tight else 4)
        rows = panels.news(words.news(self._narrator, self._news), width, most)
        rows += [Content()] * (least - len(rows))
        return stacked(centred(row.rstrip(), width) for row in rows)


PAGE = CampaignPage
