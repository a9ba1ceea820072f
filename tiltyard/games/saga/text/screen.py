"""The words of the saga's screen."""

from collections.abc import Sequence

from tiltyard.games.cards.rules import events as cards
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, TableState
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.saga.rules import events, odds
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text import armoury, effects, standing
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.narrator import SagaNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Row
from tiltyard.session.screen import Gauge

_FULL_PURSE = 80


def place(names: Names, run: Run, duel: SagaDuel | None) -> str:
    if not run.places:
        return ""
    where = names.town(run) if run.in_town else names.chapter(run)
    if duel:
        return f"{where} · " + _("Round {number}").format(
            number=duel.position.rounds + (0 not in duel.position.health)
        )
    return where


def gauges(names: Names, run: Run, duel: SagaDuel | None) -> list[Gauge]:
    if not run.build.endurance:
        return []
    sheet, chance = run.sheet, odds.champion_chance(run, duel)
    most_might, capacity = sheet.most_might, sheet.effects.capacity
    return [
        Gauge(_("Lives"), f"{run.lives}/{sheet.most_lives}", run.lives / sheet.most_lives, "red"),
        Gauge(_("Might"), f"{run.might}/{most_might}", run.might / max(most_might, 1), "orange"),
        Gauge(_("Gold"), str(run.gold), run.gold / _FULL_PURSE),
        Gauge(
            _("Load"),
            f"{sheet.load}/{capacity}",
            sheet.load / max(capacity, 1),
            "red" if sheet.overload else "blue",
        ),
        Gauge(standing.odds_label(names, run), effects.chance(chance), chance, "purple"),
    ]


def news(narrator: SagaNarrator, told: Sequence[tuple[object, SagaState]]) -> list[Line | Row]:
    """The lines since the player's last move. A round, or an exchange of blows, is one row."""
    lines: list[Line | Row] = []
    blows: list[Line] = []
    for event, before in told:
        said = [
            one for one in narrator.describe(event, before) if isinstance(one, Line) and one.text
        ]
        if isinstance(event, events.FightEvent | events.Feinted | Round):
            blows += said
        else:
            lines, blows = [*lines, *_joined(blows), *_not_on_show(event, said)], []
    return [*lines, *_joined(blows)]


def _not_on_show(event: object, said: list[Line]) -> list[Line]:
    """Of what is said about an event, the part that the scene does not show."""
    match event:
        case events.Met("monster" | "rival") | cards.Opened():
            return said[1:]  # The first line is the foe's name, or the deck.
        case events.Arrived("house"):
            return said
        case events.Met() | events.Arrived() | cards.RoundBegan() | cards.DeckCast():
            return []
        case cards.Dealt(hand, again=False) if len(set(hand)) > 1:
            return []  # The hand stays on show while the player chooses from it.
    return [one for one in said if one.tone != "voice"]


def demand() -> list[Line]:
    return [
        Line(_("No money? No matter. We take other things."), "voice"),
        Line(_("How will you pay?"), "title"),
    ]


def stacks(table: TableState) -> str:
    return _("Rival {his} · Pot {pot} · You {mine}").format(
        his=table.chips[RIVAL], pot=2 * table.stake, mine=table.chips[PLAYER]
    )


def at_the_counter(names: Names, run: Run, shelf: armoury.Shelf, is_searching: bool) -> list[Line]:
    found = armoury.offers(names, run, shelf)
    if shelf.search and not found:
        return [Line(_("Nothing matches."), "note")]
    if is_searching:
        return [Line(", ".join(one.label for one in found))]
    worn = ", ".join(map(names.item, run.kit))
    return [
        Line(_("You wear: {kit}.").format(kit=worn) if worn else _("Nothing but good intentions."))
    ]


def _joined(lines: list[Line]) -> list[Row]:
    return [Row(tuple(one._replace(text=one.text + " ") for one in lines))] if lines else []
