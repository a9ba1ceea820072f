import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import after
from tiltyard.core.game import CHANCE
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.solver.info_sets import KEEP, Deal, InfoSet, info_set_of, move_at
from tiltyard.games.cards.solver.reply import best_reply_gain, worths
from tiltyard.games.cards.solver.solution import solve_deal

decks = st.tuples(*[st.integers(1, 33)] * 3).filter(lambda deck: sum(deck) >= 8)


def careless(deal):
    """Swaps at random, and throws a random card of the hand."""
    plan = {}
    for info_set in solve_deal(deal):
        cards = (
            Counter(info_set.hand) - Counter(info_set.tied) + Counter([KEEP] * info_set.swapping)
        )
        plan[info_set] = {card: count / cards.total() for card, count in cards.items()}
    return plan


def test_the_check_figure():
    deal = Deal((14, 9, 7))
    assert best_reply_gain(deal, careless(deal)) == pytest.approx(0.109185, abs=5e-7)


@settings(max_examples=30)
@given(decks, st.booleans(), st.booleans())
def test_no_deck_can_be_exploited(deck, reverse, with_swap):
    deal = Deal(deck, reverse, with_swap)
    assert abs(best_reply_gain(deal, solve_deal(deal))) <= 1e-7


@pytest.mark.parametrize("deck", [(1, 1, 98), (1, 1, 6), (2, 3, 3)])
def test_lopsided_and_tiny_decks(deck):
    deal = Deal(deck, with_swap=True)
    assert abs(best_reply_gain(deal, solve_deal(deal))) <= 1e-7


@pytest.mark.parametrize(
    ("deal", "opening"),
    [
        (Deal((4, 3, 2), reverse=True), ("round", "surprise reversed", "open 1", "bet 1")),
        (Deal((4, 3, 2), with_swap=True), ("super", "accept")),
    ],
)
def test_the_best_reply_gains_as_much_in_the_real_game(deal, opening):
    game, plan = Cards(CardsRules(deck=deal.deck)), careless(deal)
    best = {
        info_set: max(found := worths(deal, plan, info_set), key=found.get) for info_set in plan
    }

    def gain(state):
        table = state.table
        if table.tally.rounds or len(table.tied) == 3:
            return table.tally.won - table.tally.lost
        seat = game.mover(state)
        if seat == CHANCE:
            mix = game.chances(state)
        else:
            info_set = info_set_of(game.view(state, seat))
            cards = plan[info_set] if seat else {best[info_set]: 1}
            mix = {move_at(info_set, card): share for card, share in cards.items()}
        return sum(w * gain(game.apply(state, m)[0]) for m, w in mix.items()) / sum(mix.values())

    start = after(game, *opening)[0].state
    assert gain(start) == pytest.approx(best_reply_gain(deal, plan), abs=1e-12)


def test_the_command_prints_the_plan(cli):
    found = json.loads(cli("lab", "solve", "cards", "--deck", "14,9,7", "--json").out)
    assert found["exploitability"] <= 1e-7
    assert len(found["strategy"]) == 10
    assert set(found["strategy"]["RRS"]) == {"", "R", "S"}
    assert found["strategy"]["RPS"]["R"] == solve_deal(Deal((14, 9, 7)))[InfoSet("RPS", tied="R")]
    assert set(found["deals"]) >= {"super", "reversed", "stacked R"}
    assert "Супер Игра: что заменить" in cli("lab", "solve", "cards", "--lang", "ru").out
