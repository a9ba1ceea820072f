"""One deal: the hands, the Super Game's swap, and throws until a card wins."""

from tiltyard.core.game import Events
from tiltyard.games.cards.rules import events, stakes
from tiltyard.games.cards.rules.deck import KINDS, Deck, compare, in_order, remaining, without
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import MEMORY, PLAYER, RIVAL, CardsState


def stock(state: CardsState) -> Deck:
    """Returns the cards that are still in the deck. It holds only until the first throw."""
    return remaining(state.table.deck_in_play, "".join(state.hands + state.swapped))


def deal(state: CardsState, hand: str) -> tuple[CardsState, Events]:
    table, hands = state.table, _put(state.hands, state.seat, hand)
    if state.seat == PLAYER:
        return CardsState(table, RIVAL, hands), ()
    dealt = events.Dealt(hands[PLAYER], again=bool(table.tied))
    table = table._replace(phase="swap" if table.in_super else "throw", tied="")
    return CardsState(table, PLAYER, hands), (dealt,)


def give_up(state: CardsState, card: str) -> CardsState:
    seat, table = state.seat, state.table._replace(phase="draw")
    hands = _put(state.hands, seat, without(state.hands[seat], card))
    return CardsState(table, seat, hands, _put(state.swapped, seat, card))


def finish_swap(state: CardsState, drawn: str) -> tuple[CardsState, Events]:
    """Ends one side's swap. `drawn` is empty for a side that keeps its hand."""
    seat, swapped = state.seat, state.swapped
    hands = _put(state.hands, seat, in_order(state.hands[seat] + drawn))
    table = state.table._replace(phase="swap" if seat == PLAYER else "throw")
    seen = (events.Swapped(swapped[PLAYER], drawn),) if seat == PLAYER else ()
    return CardsState(table, 1 - seat, hands, swapped), seen


def show_down(rules: CardsRules, state: CardsState, his: str) -> tuple[CardsState, Events]:
    """Turns both cards over. A tie leads to the next throw, or the third to a new deal."""
    table, tally, mine = state.table, state.table.tally, state.pending
    revealed = events.Revealed((mine, his), compare(mine, his, table.reversed))
    tally = tally._replace(
        ties=tally.ties + (revealed.sign == 0),
        thrown=_counted(tally.thrown, mine),
        faced=_counted(tally.faced, his),
    )
    table = table._replace(recent=(*table.recent[1 - MEMORY :], revealed.cards), tally=tally)
    if revealed.sign:
        table, happened = stakes.settle(rules, table, PLAYER if revealed.sign > 0 else RIVAL)
        return CardsState(table), (revealed, *happened)
    table = table._replace(tied=table.tied + mine)
    hands = (without(state.hands[PLAYER], mine), without(state.hands[RIVAL], his))
    if not hands[PLAYER]:
        return CardsState(table._replace(phase="deal")), (revealed,)
    return CardsState(table, PLAYER, hands, state.swapped), (revealed,)


def _counted(counts: tuple[int, ...], card: str) -> tuple[int, ...]:
    return tuple(count + (kind == card) for kind, count in zip(KINDS, counts, strict=True))


def _put(pair: tuple[str, str], seat: int, value: str) -> tuple[str, str]:
    return (value, pair[1]) if seat == PLAYER else (pair[0], value)
