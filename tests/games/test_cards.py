from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import after, played, record_of
from tiltyard.core.errors import IllegalMove
from tiltyard.core.match import Match
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import KINDS, compare, hands, make_ups, stacked
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import DEBTS, PLAYER, RIVAL

seeds = st.integers(0, 10**6)
DEAL = ("deal RPS", "deal RPS")
WIN, LOSE = ("throw R", "throw S"), ("throw R", "throw P")
TIES = tuple(f"throw {kind}" for kind in "RRPPSS")
SUPER = ("super", "accept", *DEAL, "keep", "keep")


def bet(chips, surprise="none"):
    return ("round", f"surprise {surprise}", "open 4", f"bet {chips}", *DEAL)


def cards(*moves):
    return after(Cards(CardsRules()), "deck 14,9,7", *moves)


def table(*moves):
    return cards(*moves)[0].state.table


def moves_after(*moves):
    match = cards(*moves)[0]
    return list(match.game.legal_moves(match.state))


def test_what_beats_what():
    assert [compare(*pair) for pair in ("RS", "SP", "PR", "SR", "RR")] == [1, 1, 1, -1, 0]


def test_each_side_starts_with_120_chips_of_a_thousand():
    assert table().chips == (120, 120)
    assert 2 * CardsRules().buy_in == 240_000


def test_a_cast_deck_has_thirty_cards_and_every_kind():
    decks = make_ups(30)
    assert len(set(decks)) == comb(29, 2)
    assert all(sum(deck) == 30 and min(deck) >= 1 for deck in decks)


def test_hands_come_from_one_whole_deck():
    assert sum(hands((14, 9, 7)).values()) == comb(30, 3)
    match = cards(*bet(4), *WIN, *bet(4)[:-2], "deal SSS")[0]
    assert match.game.chances(match.state)["deal SSS"] == comb(4, 3)


def test_the_player_matches_or_raises_up_to_the_smaller_stack():
    second_round = (*bet(20), *WIN, "round", "surprise none", "open 4")
    assert moves_after(*second_round) == [f"bet {n}" for n in range(4, 101)]


def test_a_tie_discards_both_cards_and_three_ties_deal_again():
    assert cards(*bet(10), *TIES[:2])[0].state.hands == ("PS", "PS")
    match, happened = cards(*bet(10), *TIES, *DEAL, *WIN)
    assert events.Dealt("RPS", again=True) in happened
    assert match.state.table.chips == (130, 110)


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ((*bet(10), *WIN, "leave"), ("win", "left")),
        ((*bet(10), *LOSE, "leave"), ("loss", "left")),
        (("leave",), ("draw", "left")),
        ((*bet(120), *WIN), ("win", "bank")),
        ((*SUPER, *WIN), ("win", "super")),
        ((*bet(120), *LOSE, *SUPER[1:], *WIN), ("win", "super")),
        *(((*SUPER, *LOSE, f"pay {debt}"), ("loss", debt)) for debt in DEBTS),
    ],
)
def test_the_endings(moves, outcome):
    assert cards(*moves)[0].outcome == outcome


@pytest.mark.parametrize(
    ("moves", "debt"),
    [
        ((*SUPER, *LOSE), 1_000_000),
        ((*bet(120), *LOSE, "decline"), 120_000),
        ((*bet(120), *LOSE, *SUPER[1:], *LOSE), 1_120_000),
        ((*bet(20), *WIN, *SUPER, *LOSE), 980_000),
    ],
)
def test_the_debt_is_all_that_was_lost(moves, debt):
    assert cards(*moves)[1][-1] == events.DebtShown(debt)
    assert moves_after(*moves) == [f"pay {way}" for way in DEBTS]


def test_the_super_game_needs_a_yes():
    assert moves_after("super") == ["accept", "decline"]
    assert table("super", "decline") == table()


def test_each_side_may_swap_one_card_before_the_first_throw():
    match = cards(*SUPER[:4], "swap R")[0]
    assert match.game.chances(match.state) == {"draw R": 12, "draw P": 7, "draw S": 5}
    list(match.replay(["draw S", "swap P", "draw R"]))
    assert match.state.hands == ("PSS", "RRS")
    list(match.replay(["throw S", "throw S"]))
    with pytest.raises(IllegalMove):
        match.play("swap P")


def test_the_surprises():
    assert table("round", "surprise recast", "deck 1,1,28").deck == (1, 1, 28)
    assert table("round", "surprise stacked P").deck_in_play == stacked(30, "P") == (5, 21, 4)
    assert table(*bet(4, "stacked P"), *WIN).deck_in_play == (14, 9, 7)
    assert table("round", "surprise doubled", "open 4").opening == 8
    assert table(*bet(4, "reversed"), *LOSE).chips == (124, 116)
    assert table(*bet(20), *WIN, "round", "surprise alms").chips == (135, 105)
    assert moves_after("round", "surprise invitation") == ["accept", "decline"]
    assert table("round", "surprise invitation", "decline").phase == "open"


def test_a_chosen_deck_is_never_recast():
    match = after(Cards(CardsRules(deck=(14, 9, 7))), "round")[0]
    assert "surprise recast" not in match.game.legal_moves(match.state)


@given(seeds, st.sampled_from([3, 20, 120]))
def test_chips_are_conserved(seed, chips):
    match, steps = played(record_of("cards", seed, chips=chips, surprise_chance=0.8))
    for state in [step.before for step in steps] + [match.state]:
        assert sum(state.table.chips) + 2 * state.table.stake == 2 * chips
        assert min(state.table.chips) >= 0


@given(seeds)
def test_no_side_can_see_hidden_cards(seed):
    match, steps = played(record_of("cards", seed, surprise_chance=1))
    game, rng = match.game, Random(seed)
    for state in (step.before for step in steps):
        for seat in (PLAYER, RIVAL):

            def disguised(pair, seat=seat):
                return tuple(
                    held if s == seat else "".join(rng.choices(KINDS, k=len(held)))
                    for s, held in enumerate(pair)
                )

            other = state._replace(
                hands=disguised(state.hands),
                swapped=disguised(state.swapped),
                pending=state.pending and rng.choice(KINDS),
            )
            assert game.view(other, seat) == game.view(state, seat)


def test_the_rival_cannot_tell_whether_the_player_swapped():
    kept, swapped = cards(*SUPER[:5])[0], cards(*SUPER[:4], "swap R", "draw P")[0]
    assert kept.view == swapped.view


def test_the_reader_punishes_a_habit_and_the_novice_does_not():
    def rock_lover(view, rng):
        return next(iter(view.legal_moves))  # plays on, matches, and throws rock when he has one

    def rounds_lost(opponent):
        rules = CardsRules(chips=1000, max_opening=1, deck=(10, 10, 10), surprise_chance=0)
        match = Match(Cards(rules), 5, {PLAYER: rock_lover, RIVAL: OPPONENTS[opponent]})
        for _step in match.advance():
            if match.state.table.tally.rounds == 500:
                return match.state.table.tally.lost
        return None

    assert 215 < rounds_lost("novice") < 285 < 320 < rounds_lost("reader")
