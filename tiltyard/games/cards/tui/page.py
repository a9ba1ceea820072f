"""The card table's screen: the rival, the cloth, the stacks, and what has just happened."""

from collections.abc import Sequence
from functools import partial
from string import digits
from typing import Any, cast

from textual.app import ComposeResult
from textual.content import Content

from tiltyard.core.match import Step
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Show
from tiltyard.frontends.tui.paint import centred, stacked, wrapped
from tiltyard.games.cards import art
from tiltyard.games.cards.presenter import Shown
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, CardsView
from tiltyard.games.cards.text import screen as words
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.games.cards.tui import panels
from tiltyard.games.cards.tui import table_view as felt
from tiltyard.games.cards.tui.room import CardRoom
from tiltyard.i18n.lines import Lines
from tiltyard.i18n.numbers import dollars
from tiltyard.session import pictures
from tiltyard.session.pages.game import GamePage
from tiltyard.session.session import Session


class CardsPage(GamePage):
    DEFAULT_CSS = """
    CardsPage #ending, CardsPage #table.over #rival, CardsPage #table.over #felt { display: none; }
    CardsPage #table.over #ending { display: block; }
    CardsPage #stacks { height: 2; padding: 0 1; }
    CardsPage #news { height: auto; min-height: 2; padding: 0 1; content-align: left middle; }
    CardsPage.roomy #stacks { margin: 1 0; }
    CardsPage.roomy #news { min-height: 3; }
    """
    VERTICAL_BREAKPOINTS = [(0, "low"), (32, "roomy")]  # noqa: RUF012

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__(session, coached)
        self._game = cast(Cards, self.match.game)
        self._narrator = words.TableNarrator(self._game, session.record)
        self._shown = Shown(self._game)
        self._felt = Canvas(self._draw_felt, self._felt_title, id="felt")
        self._stacks = Canvas(self._draw_stacks, id="stacks")
        self._table = CardRoom(
            Canvas(self._draw_rival, self._rival_name, id="rival"),
            self._felt,
            Canvas(self._draw_ending, self._ending_title, id="ending"),
            id="table",
        )

    def aside(self) -> str:
        return words.place(self._shown.round, self._shown.is_super)

    def explanation(self) -> Lines:
        return words.explanation(self._view)

    def stage(self) -> ComposeResult:
        yield self._table
        yield self._stacks
        yield Canvas(self._draw_news, id="news")

    def present(self, step: Step[Any]) -> Show:
        return self._shown.present(step)

    def choices(self) -> Sequence[Key]:
        if self._asked == "debt":
            return [key._replace(label=words.payment(n)) for n, key in enumerate(super().choices())]
        if self._asked != "bet":
            return super().choices()
        bet, labels = self._shown.bet, words.labels()
        return (
            Key("left", "−1", partial(bet.nudge, -1)),
            Key("right", "+1", partial(bet.nudge, 1)),
            Key("M", labels["match"], partial(bet.choose, bet.low)),
            Key("A", labels["all in"], partial(bet.choose, bet.high)),
            Key("enter", labels["bet"], self._place_bet),
        )

    def keys(self) -> Sequence[Key]:
        keys = [Key(key, name, partial(self._read, key)) for key, name in words.pages().items()]
        keys += super().keys()
        if self._asked == "bet":
            bet = self._shown.bet
            keys += [Key(digit, "", partial(bet.add_digit, digit)) for digit in digits]
            keys += [
                Key("backspace", "", bet.erase_digit),
                Key("up", "", partial(bet.nudge, 10)),
                Key("down", "", partial(bet.nudge, -10)),
            ]
        return [*keys, Key("Q", "", self.leave)]  # Between rounds the button's Q comes first.

    def press(self, key: str) -> bool:
        if key.startswith(felt.NOTCH) and self._asked == "bet":
            self._shown.bet.choose(int(key.removeprefix(felt.NOTCH)))
            self.redraw()
            return True
        return super().press(key)

    def redraw(self) -> None:
        self._table.set_class(self.is_over, "over")
        self._table.set_class(self._shown.is_super or self._shown.table.phase == "offer", "super")
        self._stacks.display = not self.is_over
        self._felt.border_subtitle = Content(words.prompt(self._asked))
        super().redraw()

    @property
    def _view(self) -> CardsView:
        return self._game.view(self.match.state, PLAYER)

    @property
    def _asked(self) -> str:
        """The phase in which the player is to choose; empty while there is nothing to choose."""
        return self._shown.table.phase if self.is_asking else ""

    def _place_bet(self) -> None:
        bet = self._shown.bet
        if bet.is_allowed:
            self.make(f"bet {bet.amount}")
        else:
            bet.refuse()

    def _read(self, key: str) -> None:
        self.yard.read(self.heading, lambda _width: words.page(key, self._view))

    def _rival_name(self) -> str:
        return words.labels()["house"] if self._shown.debt else self._narrator.name()

    def _draw_rival(self, width: int, height: int) -> Content:
        if self._shown.debt:
            return panels.speaker(art.COLLECTOR, self._narrator.demand(), width, height)
        portrait = art.PORTRAITS.get(self.session.record.players[RIVAL], art.STRANGER)
        speech = self._narrator.speech(self._shown.remark, self._shown.is_super)
        return panels.speaker(portrait, speech, width, height)

    def _felt_title(self) -> str:
        shown = self._shown
        if shown.is_super or (shown.table.phase == "offer" and not shown.showdown):
            return words.super_title()
        return words.reminder(shown.surprise) if shown.surprise else ""

    def _draw_felt(self, width: int, height: int) -> Content:
        shown, rules = self._shown, self._game.rules
        if shown.showdown:
            rows = felt.showdown(shown, width, height)
        elif shown.hand:
            rows = felt.hand(shown, width, height)
        elif shown.debt:
            rows = felt.notice(pictures.SCROLL, dollars(-shown.debt), width, height)
        elif shown.is_super or shown.table.phase == "offer":
            rows = felt.notice(art.ENVELOPE, dollars(rules.super_stake), width, height)
        elif shown.table.phase == "bet":
            rows = felt.betting(shown.bet, rules, width, height)
        elif shown.surprise:
            rows = felt.notice(art.card(art.BACK), words.labels()["surprise"], width, height)
        else:
            rows = felt.three_kinds(width, height)
        return stacked(centred(row, width) for row in rows)

    def _draw_stacks(self, width: int, _height: int) -> Content:
        return panels.stacks(self._game.rules, self._shown.table, width)

    def _draw_news(self, _width: int, _height: int) -> Content:
        width = self.app.size.width - 2  # Its height is measured before it is given a width.
        lines = self._narrator.news(self._shown.news)
        if self._asked == "bet" and self._shown.bet.is_refused:
            lines[-1] = bet_refused(self._view)  # in place of the opening, which the range repeats
        return stacked(centred(row, width) for row in wrapped(lines, width))

    def _ending_title(self) -> str:
        return words.ending_title(self.match.outcome) if self.match.outcome else ""

    def _draw_ending(self, width: int, height: int) -> Content:
        if not (outcome := self.match.outcome):
            return Content()
        epilogue = self.session.narrator.closing(self.match.state, outcome)[1:]
        return panels.ending(art.ending(outcome.ending, outcome.result), epilogue, width, height)


PAGE = CardsPage
