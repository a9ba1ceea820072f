"""The text of each ending of the card game."""

from tiltyard.core.game import Outcome
from tiltyard.core.match import FORFEIT
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import PLAYER, TableState
from tiltyard.games.cards.text.words import chips
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line
from tiltyard.i18n.numbers import dollars

PAYMENTS = {
    "soul": N_("sell your soul"),
    "servitude": N_("become a slave"),
    "relatives": N_("sell your relatives"),
    "organs": N_("sell your organs"),
}
_EPILOGUES = {
    "soul": N_(
        "A polite gentleman with hooves weighs your soul, sighs, and rounds up. It now lives in "
        "a jar between the gherkins and the plum jam. You hardly miss it, and within a year you "
        "have a brilliant career in banking."
    ),
    "servitude": N_(
        "You are to serve the house for thirty years and three, sorting the rocks from the "
        "scissors. Each night somebody shuffles them again. In the tenth year you are named "
        "Slave of the Month, and it troubles you how pleased you are."
    ),
    "relatives": N_(
        "The house takes two uncles, a cousin and your great-aunt. By Friday she has corrected "
        "the devils' posture and found dust in the treasury. The house begs you to take her "
        "back. You say that you will think about it."
    ),
    "organs": N_(
        "The house's witch takes your heart and leaves a cuckoo clock in its place; for the "
        "liver you get a good felt boot. You feel much as before, except that you can never "
        "again hide anywhere at noon."
    ),
}


def ending(rules: CardsRules, table: TableState, outcome: Outcome) -> list[Line]:
    if outcome.ending in _EPILOGUES:
        return [Line(_(_EPILOGUES[outcome.ending])), Line(_("The debt is paid. Game over."), "bad")]
    if outcome.ending == FORFEIT:
        return [Line(_("Your rival has forfeited. You are the winner!"), "good")]
    balance = rules.balance(table.chips[PLAYER], table.super_result)
    stories = {
        "bank": _("You have broken the bank: every chip on the table is yours."),
        "super": _("The Super Game is yours. The house goes to look for a wheelbarrow."),
        "left": _("You cash out. Your stack: {chips}."),
    }
    story = Line(stories[outcome.ending].format(chips=chips(rules, table.chips[PLAYER])))
    if outcome.result == "win":
        won = _("You are the winner! You are {dollars} richer.")
        return [story, Line(won.format(dollars=dollars(balance)), "good")]
    if outcome.result == "loss":
        lost = _("You leave {dollars} poorer, but with all your organs and relatives.")
        return [story, Line(lost.format(dollars=dollars(-balance)), "bad")]
    return [story, Line(_("You leave with just what you brought. Few here can say that."))]
