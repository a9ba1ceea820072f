"""Follows a game of cards, and says what is on show and what the player can do."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import FORFEIT, Step
from tiltyard.games.cards.art import BACK
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import HAND_SIZE, KINDS
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, CardsState, CardsView
from tiltyard.games.cards.text import screen as text
from tiltyard.games.cards.text import words
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.games.cards.text.tips import tips
from tiltyard.games.cards.text.voices import VOICES
from tiltyard.games.cards.view import (
    Bet,
    Card,
    EndingView,
    Hand,
    Notice,
    Showdown,
    Speaker,
    Stack,
    TableView,
)
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Option, numbered
from tiltyard.i18n.numbers import dollars, whole_number
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.presenter import Animation, Make, Presenter, moves
from tiltyard.session.screen import Choice

# Swaps have keys of their own, or habit would discard the card that was to be thrown.
_SWAP_KEYS = dict(zip(KINDS, "789", strict=True))


class CardsPresenter(Presenter[CardsNarrator]):
    def __init__(self, narrator: CardsNarrator) -> None:
        super().__init__(narrator)
        self._rules = narrator.game.rules
        self.table, self.bet, self.debt = self.state.table, Bet(0, 0, ""), 0
        self._hand, self._dealt = "", HAND_SIZE  # Only so many cards of the hand have landed.
        self._round = self._countdown = 0
        self._surprise: events.Surprised | None = None
        self._showdown: events.Revealed | None = None
        self._flip = 1.0  # The rival's card turns from -1, face down, to 1, face up.
        self._news: list[tuple[object, CardsState]] = []  # Each event has the state before it.
        self._remark: tuple[object, CardsState] | None = None  # The rival last spoke about this.

    @property
    def is_super(self) -> bool:
        return self.table.in_super or bool(self.table.super_result)

    def present(self, step: Step[CardsState], is_followed: bool) -> Animation:
        """The rival's step without events takes no time and shows nothing, so a swap is secret."""
        self.state = step.after
        if step.mover == PLAYER:
            self._news, self._showdown = [], None
        for event in step.events:
            if isinstance(event, events.Revealed):
                yield from self._turn_over(event)
        if self.table.phase == "lobby":
            self._surprise = None
        if step.events or step.mover == PLAYER:
            self.table, self._hand = step.after.table, step.after.hands[PLAYER]
        for event in step.events:
            self._news.append((event, step.before))
            if not isinstance(event, events.Revealed):
                yield event
            yield from self._follow(event, step.before)

    def view(self, asked: CardsView | None, outcome: Outcome | None) -> TableView | EndingView:
        if not outcome:
            return self.table_view(asked)
        story = [text.ending_title(outcome), *self.narrator.closing(self.state, outcome)]
        ending = outcome.result if outcome.ending in ("left", FORFEIT) else outcome.ending
        last = self._cloth("")
        return EndingView(self._heading(), ending, last if last.tag == "showdown" else None, story)

    def table_view(self, asked: CardsView | None) -> TableView:
        phase, lines = asked.table.phase if asked else "", self._latest_lines()
        if asked and phase == "bet" and self.bet.is_refused:
            lines[-1:] = [bet_refused(asked)]  # It replaces the opening bet, which it repeats.
        is_super, surprise = self.is_super or self.table.phase == "offer", self._surprise
        caption = text.reminder(surprise) if surprise else ""
        return TableView(
            heading=self._heading(),
            is_super=is_super,
            surprise=surprise.surprise if surprise else "",
            caption="★ " + _("Super Game").upper() + " ★" if is_super else caption,
            rival=self.rival(),
            cloth=self._cloth(phase),
            stacks=self._stacks(),
            bet=self.bet if phase == "bet" else None,
            deck=None if self.table.phase == "cast" else self.table.deck_in_play,
            lines=lines,
            prompt=_(text.PROMPTS[phase]) if phase in text.PROMPTS else "",
        )

    def actions(self, asked: CardsView, make: Make) -> Sequence[Action]:
        match asked.table.phase:
            case "bet":
                return self._betting(asked, make)
            case "swap":
                options = [
                    Option(_SWAP_KEYS[kind], f"swap {kind}", _(text.SWAPS[kind]))
                    for kind in dict.fromkeys(asked.hand)
                ]
                options.append(Option("enter", "keep", _("keep")))
            case "debt":
                options = numbered({f"pay {debt}": _(one) for debt, one in text.PAYMENTS.items()})
            case _:
                options = list(self.options(asked))
        return moves(options, make, lambda move: move.startswith(("accept", "pay")))

    def side_actions(self, shell: Shell) -> Sequence[Action]:
        def read(key: str) -> None:
            known = self.narrator.game.view(self.state, PLAYER)
            shell.read(_("Rock-Paper-Scissors"), text.page(key, known))

        pages = {"C": _("controls"), "I": _("instructions"), "S": _("scroll"), "E": _("statistics")}
        return [
            *(action(key, one, partial(read, key)) for key, one in pages.items()),
            action("Q", "", shell.close),
        ]

    def fill(self, value: str) -> None:
        self.bet = self.bet._replace(typed=value, is_refused=self.bet.is_refused and not value)

    def tips(self, asked: CardsView) -> dict[str, str]:
        return tips(asked)

    def help(self) -> Blocks:
        return text.explanation(self.narrator.game.view(self.state, PLAYER))

    def options(self, asked: CardsView) -> Sequence[Option]:
        return self.narrator.question(asked).options

    def money(self, chips: int) -> str:
        return words.chips(self._rules, chips)

    def super_stake(self) -> str:
        return dollars(self._rules.super_stake)

    def rival(self) -> Speaker:
        if self.debt:
            return Speaker("collector", _("The house"), text.demand())
        player, voice = self.narrator.record.players[RIVAL], self.narrator.voice
        said = _("One round, then. For everything.") if self.is_super else _(voice.greeting)
        if self._remark:
            said = self.narrator.remark(*self._remark) or _(voice.broken)
        portrait = player if player in VOICES else "stranger"
        return Speaker(portrait, _(voice.name), Line(said, "voice"))

    def _turn_over(self, revealed: events.Revealed) -> Animation:
        self._showdown, self._flip = revealed, -1
        countdown = (3, 2, 1) if self.is_super else ()
        for self._countdown in countdown:
            yield 0.7
        self._countdown = 0
        yield 0.3
        yield revealed
        for self._flip in (-0.6, -0.2, 0.2, 0.6):
            yield 0.06
        self._flip = 1

    def _follow(self, event: object, before: CardsState) -> Animation:
        match event:
            case events.RoundBegan(number):
                self._round = number
            case events.Surprised():
                self._surprise = event
                yield 0.8
            case events.Opened(amount):
                self.bet = Bet(amount, min(self.table.chips), str(amount))
            case events.Staked(raised=True):
                self._remark = (event, before)
            case events.PotTaken(chips=chips):
                self._remark = (event, before)
                self.table = self.table._replace(chips=chips, stake=0)
            case events.SuperAnswered(accepted=True):
                self._surprise = self._remark = None
                yield 1.2
            case events.Dealt():
                for self._dealt in range(HAND_SIZE):
                    yield 0.3 if self.is_super else 0.1
                self._dealt = HAND_SIZE
            case events.Revealed(sign=0):
                yield 1.0
                self._showdown = None
            case events.Revealed() if self.is_super or 0 in self.table.chips:
                yield 1.8  # The ending is about to take the cards' place.
            case events.DebtShown(amount):
                self.debt = amount

    def _heading(self) -> str:
        if self.is_super:
            return _("Super Game")
        return _("Round {number}").format(number=self._round) if self._round else ""

    def _latest_lines(self) -> list[Line]:
        """Tells what has happened since the player's last move, less what the table shows."""
        lines = []
        for event, before in self._news:
            is_first_deal = isinstance(event, events.Dealt) and not event.again
            if not is_first_deal and not isinstance(event, events.RoundBegan):
                lines += [line for line in self.sentences(event, before) if line.tone != "voice"]
        return lines

    def _cloth(self, phase: str) -> Hand | Showdown | Notice:
        if revealed := self._showdown:
            (mine, his), is_open = revealed.cards, self._flip == 1
            label = _("rival").capitalize() + f": {words.card(his) if is_open else '?'}"
            return Showdown(
                Card(mine, _("you").capitalize() + f": {words.card(mine)}"),
                Card(his if self._flip > 0 else BACK, label, width=abs(self._flip)),
                revealed.sign if is_open else None,
                self._countdown,
            )
        if self._hand:
            held = [self._held_card(index, phase) for index in range(len(self._hand))]
            tied = [
                Card(one, about=_("tied, discarded"), is_discarded=True) for one in self.table.tied
            ]
            return Hand(held + tied, len(held))
        if self.debt:
            return Notice("scroll", dollars(-self.debt))
        if self.is_super or self.table.phase == "offer":
            return Notice("envelope", self.super_stake())
        if self.table.phase == "bet":
            terms = _("{low} to match, {high} to go all in").format(**self.bet._asdict())
            return Notice("chips", self.money(whole_number(self.bet.typed)), [Line(terms)])
        if self._surprise:
            return Notice(f"tall {BACK}", _("Surprise!"))
        return Hand([Card(kind, words.card(kind), text.beats(kind, False)) for kind in "RSP"])

    def _held_card(self, index: int, phase: str) -> Card:
        if index >= self._dealt:
            return Card(BACK)
        kind = self._hand[index]
        key = {"throw": str(index + 1), "swap": _SWAP_KEYS[kind]}.get(phase, "")
        about = text.beats(kind, self.table.reversed)
        return Card(kind, words.card(kind), about, key, key and f"{phase} {kind}")

    def _stacks(self) -> list[Stack]:
        def stack(owner: str, name: str, chips: int) -> Stack:
            share = chips / (2 * self._rules.chips)
            return Stack(owner, chips, share, name.capitalize(), self.money(chips))

        (mine, his), pot = self.table.chips, stack("pot", _("Pot"), 2 * self.table.stake)
        if self.table.in_super:
            credit = _("{dollars}, on credit").format(dollars=dollars(2 * self._rules.super_stake))
            pot = pot._replace(worth=credit, share=1)
        return [stack("rival", _("rival"), his), pot, stack("you", _("you"), mine)]

    def _betting(self, asked: CardsView, make: Make) -> list[Action]:
        low, high, typed, _is_refused = self.bet

        def button(key: str, label: str, wanted: int) -> Action:
            bet = Bet(low, high, str(min(max(wanted, low), high)))
            return action(key, label, partial(self._set_bet, bet), "button")

        amount = whole_number(typed)
        move, is_all_in = f"bet {amount}", low < amount == high == asked.table.chips[PLAYER]
        label = _("all in") if is_all_in else _("place the bet")
        refuse = partial(self._set_bet, Bet(low, high, "", is_refused=True))
        return [
            button("left", "−1", amount - 1),
            button("right", "+1", amount + 1),
            button("up", "", amount + 10),
            button("down", "", amount - 10),
            button("M", _("match"), low),
            button("A", _("all in"), high),
            Action(
                Choice("enter", label, move=move, is_grave=is_all_in),
                partial(make, move) if move in asked.legal_moves else refuse,
            ),
        ]

    def _set_bet(self, bet: Bet) -> None:
        self.bet = bet
