"""What a newcomer to the card table is told."""

from tiltyard.games.cards.rules.state import CardsView
from tiltyard.i18n.language import _
from tiltyard.session.presenter import coach_tip


def tips(view: CardsView) -> dict[str, str]:
    match view.table.phase:
        case "lobby":
            return {"lobby": _("Each round is a bet on three cards. You can leave between rounds.")}
        case "bet":
            return {"bet": _("Match your rival's bet, or raise it. The winner takes both.")}
        case "throw":
            return {
                "throw": _("Throw one card. After a tie, you both throw again from what is left."),
                "deck": _(
                    "The deck is uneven. The more there are of a card, the likelier he has it."
                ),
                **coach_tip(),
            }
    return {}
