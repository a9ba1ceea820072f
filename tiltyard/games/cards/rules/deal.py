"""One deal: the hands, the Super Game's swap, and throws until a card wins."""

from dataclasses import replace

from tiltyard.core.game import Events
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import KINDS, Deck, compare, in_order, remaining, without
from tiltyard.games.cards.rules.state import MEMORY, PLAYER, RIVAL, CardsState, Phase, TableState


def stock(state: CardsState) -> Deck:
    """Returns the cards that are still in the deck. It holds only until the first throw."""
    return remaining(state.table.deck_in_play, "".join(state.hands + state.swapped))


def deal(state: CardsState, hand: str) -> tuple[CardsState, Events]:
    table = state.table
    dealt = replace(state, hands=_put(state.hands, state.seat, hand))
    if state.seat == PLAYER:
        return replace(dealt, seat=RIVAL), ()
    phase: Phase = "swap" if table.in_super else "throw"
    event = events.Dealt(dealt.hands[PLAYER], again=bool(table.tied))
    return replace(dealt, table=table._replace(phase=phase, tied=""), seat=PLAYER), (event,)


def give_up(state: CardsState, card: str) -> CardsState:
    return replace(
        state,
        table=state.table._replace(phase="draw"),
        hands=_put(state.hands, state.seat, without(state.hands[state.seat], card)),
        swapped=_put(state.swapped, state.seat, card),
    )


def finish_swap(state: CardsState, drawn: str) -> tuple[CardsState, Events]:
    """Ends one side's swap. `drawn` is empty for a side that keeps its hand."""
    seat = state.seat
    following = replace(
        state,
        table=state.table._replace(phase="swap" if seat == PLAYER else "throw"),
        seat=1 - seat,
        hands=_put(state.hands, seat, in_order(state.hands[seat] + drawn)),
    )
    return following, (events.Swapped(state.swapped[PLAYER], drawn),) if seat == PLAYER else ()


def reveal(state: CardsState, rival_card: str) -> tuple[CardsState, events.Revealed]:
    """Turns both cards over. After a tie the state is ready for the next throw, or a new deal."""
    cards = (state.pending, rival_card)
    revealed = events.Revealed(cards, compare(*cards, reverse=state.table.reversed))
    table = _noted(state.table, revealed)
    hands = (without(state.hands[PLAYER], cards[0]), without(state.hands[RIVAL], cards[1]))
    if not hands[PLAYER]:
        return CardsState(table._replace(phase="deal")), revealed
    return CardsState(table, PLAYER, hands, state.swapped), revealed


def _noted(table: TableState, revealed: events.Revealed) -> TableState:
    mine, theirs = revealed.cards
    tally = table.tally
    return table._replace(
        tied=table.tied + (mine if revealed.sign == 0 else ""),
        recent=(*table.recent[1 - MEMORY :], revealed.cards),
        tally=tally._replace(
            ties=tally.ties + (revealed.sign == 0),
            thrown=_counted(tally.thrown, mine),
            faced=_counted(tally.faced, theirs),
        ),
    )


def _counted(counts: tuple[int, ...], card: str) -> tuple[int, ...]:
    return tuple(count + (kind == card) for kind, count in zip(KINDS, counts, strict=True))


def _put(pair: tuple[str, str], seat: int, value: str) -> tuple[str, str]:
    return (value, pair[1]) if seat == PLAYER else (pair[0], value)
