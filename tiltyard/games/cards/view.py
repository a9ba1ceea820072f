"""The card game's views: the table and the ending. Neither holds a card of the rival's hand."""

from typing import Literal, NamedTuple

from tiltyard.games.cards.art import BACK, SPRITES, dimmed, turned
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.screen import Colour, Field, Figure, Gauge, Screen
from tiltyard.session.sprites import side_by_side

_STACK_COLOURS: dict[str, Colour] = {"rival": "purple", "pot": "gold", "you": "green"}


class Speaker(NamedTuple):
    id: str
    name: str
    remark: Line


class Card(NamedTuple):
    kind: str  # It is R, P or S, or BACK while the card is face down.
    name: str = ""
    about: str = ""
    key: str = ""  # This choice throws the card, or swaps it.
    move: str = ""
    is_discarded: bool = False
    width: float = 1  # This share of its width shows while it is being turned over.

    def figure(self) -> Figure:
        tall, low = (turned(SPRITES[f"{size} {self.kind}"], self.width) for size in ("tall", "low"))
        if self.is_discarded:
            tall, low = dimmed(tall), dimmed(low)
        name, key = f"{self.key} {self.name}".strip(), self.key * self.move.startswith("throw")
        return Figure("card", tall, name, about=self.about, key=key, small_sprite=low)


class Hand(NamedTuple):
    """The player's cards. Between rounds, one of each kind shows what beats what."""

    cards: list[Card]
    rival_count: int = 0
    tag: Literal["hand"] = "hand"

    def figures(self) -> list[Figure]:
        cards = [card.figure() for card in self.cards]
        if not self.rival_count:
            return cards
        tall, tiny = (
            side_by_side([SPRITES[f"{size} {BACK}"]] * self.rival_count)
            for size in ("tall", "tiny")
        )
        return [*cards, Figure("backs", tall, small_sprite=tiny), Figure("pot", SPRITES["chips"])]


class Showdown(NamedTuple):
    mine: Card
    his: Card
    sign: int | None  # It is as in the event `Revealed`, once the rival's card is face up.
    countdown: int
    tag: Literal["showdown"] = "showdown"

    def figures(self) -> list[Figure]:
        mark = str(self.countdown or "") if self.sign is None else "=<>"[self.sign]
        return [self.his.figure(), Figure("mark", name=mark), self.mine.figure()]


class Notice(NamedTuple):
    """A bet, a debt, a surprise or the Super Game's stake, which lies in place of cards."""

    picture: str
    title: str
    lines: Lines = ()
    tag: Literal["notice"] = "notice"

    def figures(self) -> list[Figure]:
        return [Figure("notice", SPRITES[self.picture], self.title, self.lines)]


class Stack(NamedTuple):
    owner: str  # It is "rival", "pot" or "you".
    chips: int
    share: float
    name: str
    worth: str

    def gauge(self) -> Gauge:
        return Gauge(self.name, self.worth, self.share, _STACK_COLOURS[self.owner])


class Bet(NamedTuple):
    low: int
    high: int
    typed: str  # It may be out of range, or no number at all.
    is_refused: bool = False


class TableView(NamedTuple):
    heading: str
    is_super: bool
    surprise: str  # This is the ID of the round's surprise, which the caption explains.
    caption: str
    rival: Speaker
    cloth: Hand | Showdown | Notice
    stacks: list[Stack]
    bet: Bet | None
    deck: tuple[int, int, int] | None  # It has so many rocks, papers and scissors.
    lines: Lines
    prompt: str
    tag: Literal["table"] = "table"

    def screen(self) -> Screen:
        portrait, bet = SPRITES.get(self.rival.id, SPRITES["stranger"]), self.bet
        rival = Figure("rival", portrait, self.rival.name, [self.rival.remark])
        stacks = Figure("stacks", gauges=[stack.gauge() for stack in self.stacks])
        return Screen(
            "cards/super table" if self.is_super else "cards/table",
            subtitle=self.heading,
            caption=self.caption,
            scene=[rival, *self.cloth.figures(), stacks],
            lines=self.lines,
            prompt=self.prompt,
            fields=[Field("number", _("Your bet"), bet.typed, (bet.low, bet.high))] if bet else [],
        )


class EndingView(NamedTuple):
    heading: str
    ending: str  # It is also the ID of the picture.
    showdown: Showdown | None  # This throw has ended the game.
    lines: Lines
    tag: Literal["cards ending"] = "cards ending"

    def screen(self) -> Screen:
        picture = Figure("picture", SPRITES[self.ending], lines=self.lines)
        return Screen("story", subtitle=self.heading, scene=[picture])
