"""The words of the card table's screen."""

from tiltyard.core.game import Outcome
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import KINDS, compare
from tiltyard.games.cards.rules.state import DEBTS, CardsView
from tiltyard.games.cards.text import ascii_cards as art
from tiltyard.games.cards.text.pages import PAGES, controls, instructions
from tiltyard.games.cards.text.words import by_kind, card
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Lines, Row, on_keys
from tiltyard.session.presenter import game_help

_BEATS = {"R": N_("beats rock"), "P": N_("beats paper"), "S": N_("beats scissors")}
PAYMENTS = {
    "soul": N_("with your soul"),
    "servitude": N_("with freedom"),
    "relatives": N_("with relatives"),
    "organs": N_("with organs"),
}
SWAPS = {"R": N_("swap rock"), "P": N_("swap paper"), "S": N_("swap scissors")}
_REMINDERS = {
    "recast": N_("A new deck: see the scroll"),
    "stacked": N_("Stacked: {cards}"),
    "doubled": N_("The opening bet is doubled"),
    "reversed": N_("Upside down: the weaker card wins"),
    "alms": N_("Alms for the poorer player"),
    "invitation": N_("An invitation to the Super Game"),
}
PROMPTS = {
    "bet": N_("Type a number, or use the arrows"),
    "throw": N_("Throw a card"),
    "swap": N_("Swap one card, or keep all three"),
    "offer": N_("Will you play the Super Game?"),
    "debt": N_("How will you pay?"),
}
_DECK_BAR = 40


def demand() -> Line:
    return Line(_("No money? No matter. We take other things."), "voice")


def page(key: str, view: CardsView) -> Lines:
    extras = {"C": _table_keys(), "S": _deck_chart(view)}
    return [*PAGES[key](view), *extras.get(key, ())]


def reminder(surprised: events.Surprised) -> str:
    sentence = _(_REMINDERS[surprised.surprise.split()[0]])
    return "★ " + sentence.format(cards=by_kind(surprised.deck))


def beats(kind: str, is_reversed: bool) -> str:
    return _(_BEATS[next(other for other in KINDS if compare(kind, other, is_reversed) > 0)])


def ending_title(outcome: Outcome) -> Line:
    title = _("The evening is yours") if outcome.result == "win" else _("The evening is over")
    return Line(_("The reckoning") if outcome.ending in DEBTS else title, "title")


def explanation(view: CardsView) -> Lines:
    screen = _(
        "The table has your cards, the two stacks and the pot. A round may begin with a surprise, "
        "which stays written there."
    )
    return [
        *instructions(view),
        Line(),
        Line(_("The screen"), "title"),
        Line(screen),
        Line(),
        *on_keys(*(line.text for line in controls())),
        *_table_keys(),
        *game_help(),
    ]


def _table_keys() -> Lines:
    betting = _(
        "To bet, type a number or click the slider; ← and → move it by 1, ↑ and ↓ by 10. "
        "M sets it to match, A to go all in. Enter places the bet."
    )
    throwing = _("To throw a card, press its number or click it. 7, 8 and 9 swap one.")
    return on_keys("", betting, throwing)


def _deck_chart(view: CardsView) -> Lines:
    deck = view.table.deck_in_play
    rows: list[Line | Row] = [Line()]
    for kind, count in zip(KINDS, deck, strict=True):
        length = max(round(_DECK_BAR * count / max(*deck, 1)), 1)
        bar = Line("▆" * length, art.TONES[kind])
        rows.append(Row((Line(f"{card(kind):<9}{count:>3} "), bar)))
    return rows
