"""The card table's vocabulary."""

from tiltyard.games.cards.rules.deck import KINDS, Deck
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.i18n.language import N_, _, ngettext, pgettext
from tiltyard.i18n.numbers import dollars

_NAMES = {"R": N_("Rock"), "P": N_("Paper"), "S": N_("Scissors")}


def card(kind: str) -> str:
    return _(_NAMES[kind])


def card_as_object(kind: str) -> str:
    """The card's name as the object of a verb, which in Russian has its own ending."""
    return {
        "R": pgettext("object", "a rock"),
        "P": pgettext("object", "a paper"),
        "S": pgettext("object", "scissors"),
    }[kind]


def card_in_passing(kind: str) -> str:
    return card(kind).lower()


def chips(rules: CardsRules, count: int) -> str:
    """A sum, in chips and in dollars. In Russian it stands in the nominative."""
    amount = ngettext("{n} chip ({dollars})", "{n} chips ({dollars})", count)
    return amount.format(n=count, dollars=dollars(count * rules.chip_value))


def by_kind(counts: Deck | tuple[int, ...]) -> str:
    return ", ".join(
        _("{card} {count}").format(card=card_in_passing(kind), count=count)
        for kind, count in zip(KINDS, counts, strict=True)
    )
