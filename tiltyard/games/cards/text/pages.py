"""The pages behind the keys C, I, S and E."""

from collections.abc import Callable

from tiltyard.games.cards.rules.state import PLAYER, RIVAL, CardsView
from tiltyard.games.cards.text.words import by_kind, chips
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, section
from tiltyard.i18n.numbers import dollars, percent


def controls() -> list[Line]:
    keys = {
        "1": _("play a round"),
        "2": _("the Super Game"),
        "C": _("these controls"),
        "I": _("instructions"),
        "S": _("the scroll: the lore, and what is in the deck"),
        "E": _("statistics"),
        "Q": _("quit: cash out, or in mid-round save the game"),
    }
    return section(_("Controls"), *(f"  {key}  {use}" for key, use in keys.items()))


def instructions(view: CardsView) -> Lines:
    return section(
        _("Instructions"),
        _("Rock breaks scissors, scissors cut paper, paper wraps rock."),
        _(
            "Bets come before the deal. Your rival opens, you match or raise, and your rival "
            "matches. Nobody can stake more than the smaller stack."
        ),
        _(
            "Each side gets three cards and throws one. The winner takes the pot. A tie discards "
            "both cards; after three ties there is a new deal for the same stake."
        ),
        _(
            "You win by breaking your rival, by leaving with more than you came with, or in the "
            "Super Game: one round for {stake}, on credit. Lose it, or go broke, and there is "
            "a debt to settle."
        ).format(stake=dollars(view.rules.super_stake)),
    )


def scroll(view: CardsView) -> Lines:
    lore = _(
        "In the beginning Rock, Paper and Scissors quarrelled over who should rule, and each "
        "beat one brother and lost to the other. They are at it still. The house printed them "
        "on cards, in unequal numbers, and wrote the numbers where no gambler would ever look: "
        "in the documentation."
    )
    table = view.table
    lines = [
        Line(_("The scroll"), "title"),
        Line(lore, "voice"),
        Line(_("In the deck: {cards}.").format(cards=by_kind(table.deck)), "good"),
    ]
    if table.deck_in_play != table.deck:
        stacked = _("For this round only: {cards}.").format(cards=by_kind(table.deck_in_play))
        lines.append(Line(stacked, "good"))
    return [*lines, Line(_("The whole deck is shuffled before every deal."))]


def statistics(view: CardsView) -> Lines:
    rules, table, tally = view.rules, view.table, view.table.tally
    played = tally.rounds
    rounds = _("Rounds: {played}. Won: {won}. Lost: {lost}. Tied throws: {ties}.")
    lines = [
        _("Your stack: {chips}.").format(chips=chips(rules, table.chips[PLAYER])),
        _("Your rival's stack: {chips}.").format(chips=chips(rules, table.chips[RIVAL])),
    ]
    if table.stake:
        lines.append(_("In the pot: {chips}.").format(chips=chips(rules, 2 * table.stake)))
    lines.append(rounds.format(played=played, won=tally.won, lost=tally.lost, ties=tally.ties))
    if played:
        lines += [
            _("Share of rounds won: {share}.").format(share=percent(tally.won / played)),
            _("Your biggest pot: {chips}.").format(chips=chips(rules, tally.best_pot)),
            _("You threw: {cards}.").format(cards=by_kind(tally.thrown)),
            _("Your rival threw: {cards}.").format(cards=by_kind(tally.faced)),
        ]
    return section(_("Statistics"), *lines)


PAGES: dict[str, Callable[[CardsView], Lines]] = {
    "C": lambda _view: controls(),
    "I": instructions,
    "S": scroll,
    "E": statistics,
}
