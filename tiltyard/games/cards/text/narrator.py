"""The card table's events, as sentences."""

from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, CardsState, CardsView
from tiltyard.games.cards.text import ascii_cards as art
from tiltyard.games.cards.text import pages, questions, words
from tiltyard.games.cards.text.endings import ending
from tiltyard.games.cards.text.voices import STRANGER, VOICES, Voice
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Lines, Question, printable
from tiltyard.i18n.numbers import dollars
from tiltyard.session.messages import invalid_answer
from tiltyard.session.narrator import Narrator

_SURPRISES = {
    "recast": N_("Surprise! The deck goes into the fire, and a new one is cast."),
    "stacked": N_("Surprise! For this round the deck is stacked: {cards}."),
    "doubled": N_("Surprise! The duke is watching, so the opening bet is doubled."),
    "reversed": N_(
        "Surprise! This round the world is upside down: rock beats paper, paper beats scissors, "
        "scissors beat rock."
    ),
    "alms": N_("Surprise! A friar shames the richer player into giving alms."),
    "invitation": N_(
        "Surprise! A footman brings a black envelope: an invitation to the Super Game."
    ),
}


class CardsNarrator(Narrator[Cards]):
    leaving_key = "Q"  # In mid-round, Q saves the game instead of cashing out.

    @property
    def voice(self) -> Voice:
        return VOICES.get(self.record.players[RIVAL], STRANGER)

    def opening(self) -> Lines:
        rules = self.game.rules
        welcome = _("Your rival is {name}. You each start with {chips}.")
        return [
            Line(_("Rock-Paper-Scissors"), "title"),
            Line(welcome.format(name=_(self.voice.name), chips=words.chips(rules, rules.chips))),
            self.says(_(self.voice.greeting)),
            Line(),
            *pages.controls(),
        ]

    def describe(self, event: object, before: CardsState) -> Lines:
        said = [self.says(remark)] if (remark := self.remark(event, before)) else []
        match event:
            case events.DeckCast():
                return [Line(_("The deck is cast. The scroll (S) tells what is in it."), "note")]
            case events.RoundBegan(number):
                return [Line(), Line(_("Round {number}").format(number=number), "title")]
            case events.Surprised(surprise, deck):
                announcement = _(_SURPRISES[surprise.split()[0]])
                return [Line(announcement.format(cards=words.by_kind(deck)), "title")]
            case events.Dealt(hand, again):
                dealt = _("Three ties! A new deal: {cards}.") if again else _("You get: {cards}.")
                return [Line(dealt.format(cards=", ".join(map(words.card_in_passing, hand))))]
            case events.Swapped("", _drawn):
                return [Line(_("You keep your hand."))]
            case events.Swapped(given, drawn):
                given, drawn = words.card_as_object(given), words.card_as_object(drawn)
                swap = _("You give up {given}, and draw {drawn}.")
                return [Line(swap.format(given=given, drawn=drawn))]
            case events.Revealed(cards):
                return [*art.side_by_side(cards, (_("you"), _("rival"))), _verdict(event)]
            case events.SuperOffered(reason):
                terms = _(
                    "The Super Game is one round, and each side stakes {stake}, on credit. Before "
                    "the first throw each may swap one card. Win or lose, it ends the game."
                ).format(stake=dollars(self.game.rules.super_stake))
                broke = Line(_("You have no chips left. The house offers one way out."), "bad")
                return [broke, Line(terms)] if reason == "broke" else [Line(terms)]
            case events.SuperAnswered(True):
                return [Line(), Line(_("The Super Game! The hall falls silent."), "title")]
            case events.SuperAnswered(False):
                return [Line(_("You decline the Super Game."))]
            case events.AlmsGiven(giver, amount):
                gift = _("You give: {chips}.") if giver == PLAYER else _("You receive: {chips}.")
                return [self._with_chips(gift, amount)]
            case events.Opened(amount):
                return [self._with_chips(_("Your rival opens with {chips}."), amount)]
            case events.Staked(amount):
                pot = _("The bets are matched. In the pot: {chips}.")
                return [*said, self._with_chips(pot, 2 * amount)]
            case events.PotTaken(winner, stake):
                taken = _("You take the pot, and gain {chips}.")
                lost = _("Your rival takes the pot, and you lose {chips}.")
                return [self._with_chips(taken if winner == PLAYER else lost, stake), *said]
            case events.DebtShown(amount):
                debt = _("You owe the house {dollars}, and the house does not take promises.")
                return [Line(), Line(debt.format(dollars=dollars(amount)), "bad")]
        raise TypeError(event)

    def question(self, view: CardsView) -> Question:
        question = questions.question(view)
        digits = [option.key for option in question.options if option.key.isdigit()]
        return question._replace(
            asides={key: partial(page, view) for key, page in pages.PAGES.items()},
            refusal=question.refusal or invalid_answer([*digits, *pages.PAGES, "Q"]),
        )

    def suspense(self, step: Step[CardsState]) -> float:
        if not isinstance(step.events[0], events.Revealed):
            return 0
        return 1.0 if step.before.table.in_super else 0.3

    def closing(self, state: CardsState, outcome: Outcome) -> Lines:
        last_word = [self.says(_(self.voice.broken))] if outcome.ending == "bank" else []
        return [Line(), *last_word, *ending(self.game.rules, state.table, outcome)]

    def how_to_leave(self) -> Lines:
        return []  # The opening has listed the controls.

    def summary(self) -> str:
        rival = self.record.players[RIVAL]
        return _(self.voice.name) if rival in VOICES else printable(rival)

    def says(self, words: str) -> Line:
        return Line(_("{name}: “{words}”").format(name=_(self.voice.name), words=words), "voice")

    def remark(self, event: object, before: CardsState) -> str:
        """What the rival says about an event, if anything."""
        match event:
            case events.Staked(raised=True):
                remarks = self.voice.raised
            case events.PotTaken(winner, chips=chips) if chips[RIVAL]:
                remarks = self.voice.losing if winner == PLAYER else self.voice.winning
            case _:
                return ""
        return self.any_of(remarks, before.table.tally.rounds)

    def _with_chips(self, sentence: str, count: int) -> Line:
        return Line(sentence.format(chips=words.chips(self.game.rules, count)))


def _verdict(revealed: events.Revealed) -> Line:
    mine, his = map(words.card_in_passing, revealed.cards)
    if revealed.sign == 0:
        tie = _("Both throw {card}: a tie. The two cards are discarded.")
        return Line(tie.format(card=mine))
    if revealed.sign > 0:
        won = _("Your card: {mine}. Your rival's: {his}. You win!")
        return Line(won.format(mine=mine, his=his), "good")
    lost = _("Your card: {mine}. Your rival's: {his}. You lose.")
    return Line(lost.format(mine=mine, his=his), "bad")
