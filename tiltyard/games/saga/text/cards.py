"""The tavern's cards and the Super Game, where the card game's chips are the knight's gold."""

from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import Deck
from tiltyard.games.cards.rules.state import PLAYER, CardsState, CardsView
from tiltyard.games.cards.text import questions
from tiltyard.games.cards.text.words import by_kind, card_in_passing
from tiltyard.games.saga.rules import tavern
from tiltyard.games.saga.rules.run import Run
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Question, in_one_line, numbered
from tiltyard.i18n.numbers import percent


def describe(
    event: object, before: CardsState, is_super: bool, rounds: int, odds: str = ""
) -> list[Line] | None:
    """Returns None if the card game's own text serves. `odds` is said with the opening bet."""
    match event:
        case events.DeckCast(deck):
            shown = Line(_("The deck is shown to you both, and shuffled."))
            return [the_deck(deck) if is_super else shown]
        case events.RoundBegan(number):
            heading = _("Round {number} of {most}").format(number=number, most=rounds)
            return [Line(), Line(heading, "title")]
        case events.Opened(amount):
            opening = Line(_("Your rival's opening bet: {n}.").format(n=amount))
            return [the_deck(before.table.deck), *[Line(odds)] * bool(odds), opening]
        case events.Staked(amount):
            return [Line(_("Gold in the pot: {n}.").format(n=2 * amount))]
        case events.PotTaken(winner, stake):
            taken = _("Gold won: {n}.") if winner == PLAYER else _("Gold lost: {n}.")
            return [Line(taken.format(n=stake))]
        case events.DebtShown():
            return [
                Line(_("You cannot pay in gold, so the house will take something else."), "bad")
            ]
        case events.SuperOffered():
            return [Line(_("That was the last coin that you brought to the table."), "bad")]
    return None


def question(view: CardsView) -> Question:
    match view.table.phase:
        case "lobby":
            options = numbered({"round": _("play a round"), "leave": _("leave the table")})
            purses = _("On the table you have {0} in gold, and your rival has {1}.")
            stacks = Line(purses.format(*view.table.chips), "note")
            return Question([stacks], in_one_line(options), options)
        case "bet":
            ask = _("Your bet, from {0} to {1}:").format(*questions.bet_range(view))
            return questions.question(view)._replace(prompt=ask)
    return questions.question(view)


def the_deck(deck: Deck) -> Line:
    return Line(_("In the deck: {cards}.").format(cards=by_kind(deck)), "good")


def the_odds(run: Run, cards: CardsState) -> str:
    likes = run.gambler_likes
    chance = percent(tavern.with_deck(cards.table.deck, likes, run.effects.peek > 0))
    told = _("He throws one card whenever he has it. Guess which, and your chance is {chance}.")
    return told.format(chance=chance)


def seen(hand: str) -> list[Line]:
    cards = ", ".join(map(card_in_passing, hand))
    return [Line(_("You can see his hand: {cards}.").format(cards=cards), "good")] * bool(hand)
