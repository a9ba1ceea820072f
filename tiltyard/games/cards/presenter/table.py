"""The card table on screen: the rival, the cards, the stacks and the choices."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.cards import art
from tiltyard.games.cards.presenter.animation import TableAnimation
from tiltyard.games.cards.rules.deck import KINDS
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, CardsState, CardsView
from tiltyard.games.cards.text import screen as text
from tiltyard.games.cards.text import words
from tiltyard.games.cards.text.narrator import CardsNarrator
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.games.cards.text.tips import tips
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Option, numbered
from tiltyard.i18n.numbers import dollars
from tiltyard.session import pictures
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.presenter import Animation, Make, Presenter, moves
from tiltyard.session.screen import Choice, Colour, Field, Figure, Gauge, Screen
from tiltyard.session.sprites import Sprite, side_by_side


class CardsPresenter(Presenter[CardsNarrator]):
    def __init__(self, narrator: CardsNarrator) -> None:
        super().__init__(narrator)
        self.shown = TableAnimation(self.state.table)
        self._rules, self._voice = (
            narrator.game.rules,
            text.TableNarrator(narrator.game, narrator.record),
        )

    def present(self, step: Step[CardsState], is_followed: bool) -> Animation:
        self.state = step.after
        return self.shown.present(step)

    def draw(self, view: CardsView | None, outcome: Outcome | None) -> Screen:
        shown, asked = self.shown, view.table.phase if view else ""
        place = _("Round {number}").format(number=shown.round) if shown.round else ""
        place = _("Super Game") if shown.is_super else place
        if outcome:
            story = [
                Line(text.ending_title(outcome), "title"),
                *self.narrator.closing(self.state, outcome),
            ]
            picture = art.ending(outcome.ending, outcome.result)
            return Screen("story", subtitle=place, scene=[Figure("picture", picture, lines=story)])
        is_super, bet = shown.is_super or shown.table.phase == "offer", shown.bet
        caption = text.reminder(shown.surprise) if shown.surprise else ""
        lines = self._voice.news(shown.news)
        if view and asked == "bet" and bet.is_refused:
            lines[-1:] = [bet_refused(view)]  # It replaces the opening, which its range repeats.
        return Screen(
            "cards/super table" if is_super else "cards/table",
            subtitle=place,
            caption=text.super_title() if is_super else caption,
            scene=[self.rival(), *self._cloth(asked), Figure("stacks", gauges=self._stacks())],
            lines=lines,
            prompt=text.prompt(asked),
            fields=[Field("number", _("Your bet"), bet.typed, (bet.low, bet.high))]
            * (asked == "bet"),
        )

    def actions(self, view: CardsView, make: Make) -> Sequence[Action]:
        options = self.options(view)
        match view.table.phase:
            case "bet":
                return self._betting(view, make)
            case (
                "swap"
            ):  # Its keys are not a throw's, or habit would discard the card to be played.
                swaps = (
                    Option(_swap_key(one), f"swap {one}", _(text.SWAPS[one]))
                    for one in KINDS
                    if one in view.hand
                )
                options = [*swaps, Option("enter", "keep", _("keep"))]
            case "debt":
                options = numbered({f"pay {debt}": _(one) for debt, one in text.PAYMENTS.items()})
        return moves(options, make, lambda move: move.startswith(("accept", "pay")))

    def side_actions(self, shell: Shell) -> Sequence[Action]:
        def read(key: str) -> None:
            shell.read(_("Rock-Paper-Scissors"), text.page(key, self._view))

        pages = {"C": _("controls"), "I": _("instructions"), "S": _("scroll"), "E": _("statistics")}
        return [
            *(action(key, one, partial(read, key)) for key, one in pages.items()),
            action("Q", "", shell.close),
        ]

    def fill(self, value: str) -> None:
        self.shown.bet.typed = value
        self.shown.bet.is_refused &= not value

    def tips(self, view: CardsView) -> dict[str, str]:
        return tips(view)

    def help(self) -> Blocks:
        return text.explanation(self._view)

    def options(self, view: CardsView) -> Sequence[Option]:
        return self.narrator.question(view).options

    def money(self, chips: int) -> str:
        return words.chips(self._rules, chips)

    def rival(self) -> Figure:
        if self.shown.debt:
            return Figure("rival", art.COLLECTOR, _("The house"), [self._voice.demand()])
        portrait = art.PORTRAITS.get(self.narrator.record.players[RIVAL], art.STRANGER)
        speech = self._voice.speech(self.shown.remark, self.shown.is_super)
        return Figure("rival", portrait, self._voice.name(), [speech])

    @property
    def _view(self) -> CardsView:
        return self.narrator.game.view(self.state, PLAYER)

    def _betting(self, view: CardsView, make: Make) -> list[Action]:
        bet, move = self.shown.bet, f"bet {self.shown.bet.amount}"
        is_all_in = bet.low < bet.amount == bet.high == view.table.chips[PLAYER]
        label = _("all in") if is_all_in else _("place the bet")
        steps = (("left", "−1", -1), ("right", "+1", 1), ("up", "", 10), ("down", "", -10))
        return [
            *(
                action(key, name, partial(bet.choose, bet.amount + by), "button")
                for key, name, by in steps
            ),
            action("M", _("match"), partial(bet.choose, bet.low), "button"),
            action("A", _("all in"), partial(bet.choose, bet.high), "button"),
            Action(
                Choice("enter", label, move=move, is_grave=is_all_in),
                partial(make, move) if move in view.legal_moves else bet.refuse,
            ),
        ]

    def _stacks(self) -> list[Gauge]:
        def gauge(label: str, chips: int, colour: Colour) -> Gauge:
            return Gauge(
                label.capitalize(), self.money(chips), chips / (2 * self._rules.chips), colour
            )

        table = self.shown.table
        pot = gauge(_("Pot"), 2 * table.stake, "gold")
        if table.in_super:
            credit = _("{dollars}, on credit").format(dollars=dollars(2 * self._rules.super_stake))
            pot = pot._replace(figure=credit, share=1)
        return [
            gauge(_("rival"), table.chips[RIVAL], "purple"),
            pot,
            gauge(_("you"), table.chips[PLAYER], "green"),
        ]

    def _cloth(self, asked: str) -> list[Figure]:
        shown, notice = self.shown, partial(Figure, "notice")
        if shown.showdown:
            return self._showdown(*shown.showdown.cards, shown.showdown.sign)
        if shown.hand:
            backs = (
                side_by_side([one] * len(shown.hand))
                for one in (art.card(art.BACK), art.LITTLE_BACK)
            )
            return [
                *self._hand(asked),
                Figure("backs", next(backs), small_sprite=next(backs)),
                Figure("pot", art.CHIPS),
            ]
        if shown.debt:
            return [notice(pictures.SCROLL, dollars(-shown.debt))]
        if shown.is_super or shown.table.phase == "offer":
            return [notice(art.ENVELOPE, self.super_stake())]
        if shown.table.phase == "bet":
            terms = _("{low} to match, {high} to go all in").format(
                low=shown.bet.low, high=shown.bet.high
            )
            return [notice(art.CHIPS, self.money(shown.bet.amount), [Line(terms)])]
        if shown.surprise:
            return [notice(art.card(art.BACK), _("Surprise!"))]
        return [_card(kind, words.card(kind), text.beats(kind, False)) for kind in "RSP"]

    def super_stake(self) -> str:
        return dollars(self._rules.super_stake)

    def _hand(self, asked: str) -> Iterator[Figure]:
        shown = self.shown
        for index, kind in enumerate(shown.hand):
            if index >= shown.dealt:
                yield _card(art.BACK)
                continue
            key = str(index + 1) if asked == "throw" else ""
            name = f"{_swap_key(kind) if asked == 'swap' else key} {words.card(kind)}".strip()
            yield _card(kind, name, text.beats(kind, shown.table.reversed))._replace(key=key)
        for kind in shown.table.tied:
            yield _card(kind, "", _("tied, discarded"), art.dimmed)

    def _showdown(self, mine: str, his: str, sign: int) -> list[Figure]:
        flip, is_open = self.shown.flip, self.shown.flip == 1
        name = _("rival").capitalize() + f": {words.card(his) if is_open else '?'}"
        return [
            _card(his if flip > 0 else art.BACK, name, "", lambda one: art.turned(one, abs(flip))),
            Figure("mark", name="=<>"[sign] if is_open else str(self.shown.countdown or "")),
            _card(mine, _("you").capitalize() + f": {words.card(mine)}"),
        ]


def _swap_key(kind: str) -> str:
    return "789"[KINDS.index(kind)]


def _card(
    kind: str, name: str = "", about: str = "", change: Callable[[Sprite], Sprite] = tuple
) -> Figure:
    small = change(art.card(kind, is_tall=False))
    return Figure("card", change(art.card(kind)), name, about=about, small_sprite=small)
