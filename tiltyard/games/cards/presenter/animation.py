"""What is on show at the card table as the events unfold. It holds nothing of the rival's hand."""

from tiltyard.core.match import Step
from tiltyard.games.cards.presenter.bet import Bet
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import HAND_SIZE
from tiltyard.games.cards.rules.state import PLAYER, CardsState, TableState
from tiltyard.session.presenter import Animation

Happening = tuple[object, CardsState]  # an event, and the state before it
_FLIP = (-0.6, -0.2, 0.2, 0.6)


class TableAnimation:
    def __init__(self, table: TableState) -> None:
        self.table, self.hand = table, ""
        self.dealt = HAND_SIZE  # how many cards of the hand have landed
        self.round = self.debt = self.countdown = 0
        self.bet = Bet(0, 0)
        self.surprise: events.Surprised | None = None
        self.showdown: events.Revealed | None = None
        self.flip = 1.0  # of the rival's card: from -1, face down, to 1, face up
        self.news: list[Happening] = []  # since the player's last move
        self.remark: Happening | None = None  # the last one that the rival spoke about

    @property
    def is_super(self) -> bool:
        return self.table.in_super or bool(self.table.super_result)

    def present(self, step: Step[CardsState]) -> Animation:
        """A step without events takes no time and changes nothing, so a swap stays secret."""
        if step.mover == PLAYER:
            self.news, self.showdown = [], None
        for event in step.events:
            if isinstance(event, events.Revealed):
                yield from self._reveal(event)
        if self.table.phase == "lobby":
            self.surprise = None
        if step.events or step.mover == PLAYER:
            self.table, self.hand = step.after.table, step.after.hands[PLAYER]
        for event in step.events:
            self.news.append((event, step.before))
            yield from self._follow(event, step.before)

    def _follow(self, event: object, before: CardsState) -> Animation:
        match event:
            case events.RoundBegan(number):
                self.round = number
            case events.Surprised():
                self.surprise = event
                yield 0.8
            case events.Opened(amount):
                self.bet = Bet(amount, min(self.table.chips))
            case events.Staked(raised=True):
                self.remark = (event, before)
            case events.PotTaken(chips=chips):
                self.remark, self.table = (event, before), self.table._replace(chips=chips, stake=0)
            case events.SuperAnswered(accepted=True):
                self.surprise = self.remark = None
                yield 1.2
            case events.Dealt():
                for self.dealt in range(HAND_SIZE):
                    yield 0.3 if self.is_super else 0.1
                self.dealt = HAND_SIZE
            case events.Revealed(sign=0):
                yield 1.0
                self.showdown = None
            case events.Revealed() if self.is_super or 0 in self.table.chips:
                yield 1.8  # The ending is about to take the cards' place.
            case events.DebtShown(dollars):
                self.debt = dollars

    def _reveal(self, revealed: events.Revealed) -> Animation:
        self.showdown, self.flip = revealed, -1
        countdown = (3, 2, 1) if self.is_super else ()
        for self.countdown in countdown:
            yield 0.7
        self.countdown = 0
        yield 0.3
        for self.flip in _FLIP:
            yield 0.06
        self.flip = 1
