"""The tavern's cards and the Super Game. Most of their words are the classic campaign's."""

from tiltyard.games.campaign.text import table
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.state import CardsState
from tiltyard.games.cards.text.words import card_in_passing
from tiltyard.games.saga.rules import tavern
from tiltyard.games.saga.rules.run import Run
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.i18n.numbers import percent


def describe(run: Run, event: object, before: CardsState) -> list[Line] | None:
    """Returns None if the card game's own text serves."""
    odds = the_odds(run, before) if isinstance(event, events.Opened) else ""
    return table.describe(
        event, before, run.phase == "super", odds, run.content.rules.tavern_rounds
    )


def the_odds(run: Run, cards: CardsState) -> str:
    likes = run.content.gamblers[run.place.name].likes
    chance = percent(tavern.with_deck(cards.table.deck, likes, run.effects.peek > 0))
    told = _("He throws one card whenever he has it. Guess which, and your chance is {chance}.")
    return told.format(chance=chance)


def seen(hand: str) -> list[Line]:
    cards = ", ".join(map(card_in_passing, hand))
    return [Line(_("You can see his hand: {cards}.").format(cards=cards), "good")] * bool(hand)
