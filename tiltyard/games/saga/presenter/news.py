"""What a screen says of all that has happened since the player's last move."""

from collections.abc import Callable, Iterable

from tiltyard.games.cards.rules import events as card_events
from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.i18n.lines import Line, Lines, Row


def lines(
    news: Iterable[tuple[object, SagaState]], say: Callable[[object, SagaState], list[Line]]
) -> Lines:
    """Each event has the state before it. A round, or an exchange of blows, makes one row."""
    told: list[Line | Row] = []
    is_round_told = False
    for event, before in news:
        said = say(event, before)
        if isinstance(event, events.FightEvent | events.Feinted | events.Exchanged):
            is_same = told and isinstance(told[-1], Row) and not is_round_told
            row = told.pop() if is_same else Row(())
            assert isinstance(row, Row)
            told.append(Row((*row.spans, *(Line(f"{text} ", tone) for text, tone in said))))
        else:
            told += _not_on_show(event, said)
        is_round_told = isinstance(event, events.Exchanged)
    return told


def _not_on_show(event: object, said: list[Line]) -> list[Line]:
    """Of what is said about an event, returns the part that the scene does not show."""
    match event:
        case events.Met("monster" | "rival") | card_events.Opened():
            return said[1:]  # The first line is the foe's name, or the deck.
        case events.Arrived("house"):
            return said
        case events.Met() | events.Arrived() | card_events.RoundBegan() | card_events.DeckCast():
            return []
        case card_events.Dealt(hand, again=False) if len(set(hand)) > 1:
            return []  # The hand stays on show while the player chooses from it.
    return [one for one in said if one.tone != "voice"]
