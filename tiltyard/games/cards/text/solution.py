"""A deck's solution, as tables."""

from tiltyard.games.cards.rules.deck import KINDS
from tiltyard.games.cards.text.words import by_kind, card, card_in_passing
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, Row, table
from tiltyard.i18n.numbers import percent
from tiltyard.session.messages import exploitability


def solution_lines(figures: Figures, width: int) -> Lines:
    deals = figures["deals"]
    lines: list[Line | Row] = [
        Line(_("In the deck: {cards}.").format(cards=by_kind(figures["deck"])), "title"),
        Line(_("In a hand, R is rock, P is paper and S is scissors.")),
    ]
    for name, heading in (
        ("plain", _("An ordinary deal")),
        ("reversed", _("The world upside down")),
    ):
        lines += [Line(), Line(heading, "title"), *_throws(deals[name]["strategy"], width)]
    swaps = [(_("Hand"), _("Keep"), *map(card, KINDS))]
    swaps += [
        (hand, *_shares(mix, ("keep", *KINDS))) for hand, mix in deals["super"]["swap"].items()
    ]
    return [
        *lines,
        Line(),
        Line(_("The Super Game: what to swap"), "title"),
        *table(swaps, width, "<>>>>"),
        Line(),
        Line(_("--json also gives the throws after a swap, and from each stacked deck.")),
        exploitability(figures["exploitability"]),
    ]


def _throws(strategy: Figures, width: int) -> Lines:
    rows = [(_("Hand"), _("After a tie on"), *map(card, KINDS))]
    rows += [
        (hand, tied and card_in_passing(tied), *_shares(mix, tuple(KINDS)))
        for hand, by_tie in strategy.items()
        for tied, mix in by_tie.items()
        if len(mix) > 1
    ]
    return table(rows, width, "<<>>>")


def _shares(mix: Figures, moves: tuple[str, ...]) -> list[str]:
    return [percent(mix[move], 1) if move in mix else "" for move in moves]
