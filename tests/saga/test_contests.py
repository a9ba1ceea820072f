"""Duels and cards, with their exact odds held to oracles that only play the game."""

from functools import cache
from itertools import cycle
from random import Random

import pytest

from tests.saga.support import CONTENT, GAME, LATEST, arrive, facing, knight, latest, play
from tiltyard.core.game import CHANCE
from tiltyard.games.duel.art import READY
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.saga import art
from tiltyard.games.saga.rules import duels, journey, odds, rounds, sweeps, tavern
from tiltyard.games.saga.rules.effects import Effects

RIVALS = {**LATEST.content.rivals, **LATEST.content.champions}


def first_round(rival, tell, mine, deed, *kit, health=(12, 12)):
    return play(facing(knight(*kit), rival, tell, health), mine, f"deed {deed}")


def wounds(*arguments, health=(12, 12)):
    now = first_round(*arguments, health=health)[0].duel.health
    return health[0] - now[0], health[1] - now[1]


def test_what_the_moves_do_and_how_items_change_them():
    assert wounds("bullock", "strike", "block", "strike") == (2, 0)
    assert wounds("bullock", "strike", "block", "strike", "tower") == (1, 0)
    assert wounds("bullock", "half", "block", "half") == (0, 2)
    assert wounds("bullock", "half", "block", "half", "spiked") == (0, 4)
    assert wounds("vane", "block", "half", "block") == (2, 0)
    assert wounds("vane", "block", "half", "block", "rapier") == (0, 1)
    assert wounds("bullock", "rest", "strike", "rest") == (0, 5)
    assert wounds("bullock", "rest", "strike", "rest", "horned", health=(5, 12)) == (0, 7)
    assert wounds("bullock", "rest", "rest", "rest") == (1, 1)
    assert wounds("bullock", "rest", "rest", "rest", "bucket", "sling") == (0, 2)
    assert wounds("bullock", "rest", "rest", "rest", "spurs") == (0, 2)


def test_a_half_strike_is_quicker_but_no_clash_is_safe():
    def lands(move, *kit):
        weights = GAME.chances(first_round("bullock", "strike", move, "strike", *kit)[0])
        return 100 * weights["coin 1"] / sum(weights.values())

    assert (lands("strike"), lands("half"), lands("half", "winged", "pike")) == (50, 70, 85)


def test_a_tell_is_true_as_often_as_the_rival_and_the_knights_eyes_say():
    def deeds(*kit, tell="strike"):
        state = facing(knight(*kit), "peacock", tell)
        return GAME.chances(play(state, "block")[0])

    assert deeds() == {"deed strike": 65, "deed rest": 35}
    assert deeds("spectacles") == {"deed strike": 80, "deed rest": 20}
    assert deeds(tell="block") == {"deed block": 1}


def test_when_turnips_fell_both_the_knight_loses():
    state, _events = first_round("bullock", "rest", "rest", "rest", health=(1, 1))
    assert not state.run.duels[-1].won
    assert state.run.lives == knight().lives - CONTENT.rules.defeat


def test_a_win_teaches_the_rivals_trick():
    state, _events = first_round("wasp", "rest", "strike", "rest", health=(1, 1))
    assert state.run.effects.speed == knight().effects.speed + 10


def oracle(run, rival):
    terms = duels.terms_of(run, rival)

    @cache
    def value(state):
        if state.is_over:
            return float(state.health[0] > 0)

        def after(move):
            return value(rounds.after(terms, state, move)[0]._replace(rounds=0))

        if state.mover != CHANCE:
            return max(map(after, rounds.choices(terms, state)))
        weights = rounds.chances(terms, state)
        return sum(n * after(move) for move, n in weights.items()) / sum(weights.values())

    return value(duels.start(run, rival))


@pytest.mark.parametrize(
    ("rival", "kit"),
    [("nettle", ("horned", "buckler")), ("barrel", ("spurs", "bucket")), ("dowager", ("mace",))],
)
def test_the_chance_is_exact(rival, kit):
    full = duels.rival_health(knight(), rival)
    run = knight(*kit, build=(4, 3, 1), lives=6, gains=Effects(charge=full - 8))
    assert odds.chance_against(run, rival) == pytest.approx(oracle(run, rival), abs=1e-12)


def test_the_chance_is_exact_with_every_technique_item_and_rival():
    content, rng, doubtful = LATEST.content, Random(1), 0
    techniques, items = cycle(content.techniques), cycle(content.items)
    for rival in (*content.rivals, *content.champions):
        learnt = (next(techniques), next(techniques))
        kit = tuple(next(items) for _slot in range(4))
        run = latest(*kit, build=(2, 4, 2), learnt=learnt, lives=rng.randint(1, 6))
        cut = duels.rival_health(run, rival) - rng.randint(9, 12)
        run = run._replace(gains=Effects(charge=cut, capacity=20))
        chance = odds.chance_against(run, rival)
        assert chance == pytest.approx(oracle(run, rival), abs=1e-12), rival
        doubtful += 0.01 < chance < 0.99
    assert doubtful >= 8


def test_the_labs_compiled_sweep_gives_the_same_bits():
    run = latest("tooth", learnt=("trip", "windup"))
    terms, start = duels.terms_of(run, "nettle"), duels.start(run, "nettle")
    plain = odds.Odds(terms, start.health).chance(start)
    assert 0 < plain < 1
    with sweeps.compiled_by(LAB.bind):
        assert odds.Odds(terms, start.health).chance(start) == plain


def test_champions_call_for_different_knights():
    builds = {"gog": (2, 5, 1), "quicksilver": (2, 1, 5), "reckoner": (5, 1, 2)}
    usual = Effects(health=3, charge=6, strike=1, half=1, riposte=1, speed=12)
    for champion, suited in builds.items():
        knights = (knight(build=one, gains=usual) for one in builds.values())
        chances = {one.build: odds.chance_against(one, champion) for one in knights}
        assert max(chances, key=chances.get) == suited


def test_every_rival_has_a_figure_of_his_own():
    assert (
        len({art.rival(one.colours, one.head, READY) for one in RIVALS.values()})
        == len(RIVALS)
        >= 16
    )


def won_round(state, likes, peeks):
    """The chance to win the round under way, for a knight who follows the coach."""
    table = state.cards.table if state.cards else None
    if not table or table.phase != "throw":
        if table and table.phase == "deal":
            return tavern.with_deck(table.deck, likes, peeks)
        return float(table.tally.won)
    view = GAME.view(state, 0)
    chances = tavern.by_throw(view.cards, likes, view.seen)
    thrown = play(state, f"throw {max(chances, key=chances.get)}")[0]
    his = tavern.throws(state.cards.hands[1], likes)
    return sum(
        share * won_round(play(thrown, f"throw {card}")[0], likes, peeks)
        for card, share in his.items()
    )


@pytest.mark.parametrize("kit", [(), ("marked",)])
def test_the_taverns_chance_is_exact(kit):
    table = arrive(knight(*kit), "tavern", "mason")
    staked = play(table, "deck 14,9,7", "surprise none", "open 1", "bet 1")[0]

    def mean(state, deals):
        if not deals:
            return won_round(state, "R", bool(kit))
        weights = GAME.chances(state)
        return sum(n * mean(play(state, one)[0], deals - 1) for one, n in weights.items()) / sum(
            weights.values()
        )

    assert mean(staked, 2) == pytest.approx(tavern.with_deck((14, 9, 7), "R", bool(kit)))


def test_knowledge_and_gear_tilt_the_table():
    assert 0.6 < tavern.with_deck((14, 9, 7), "R", False) < tavern.with_deck((14, 9, 7), "R", True)
    gains = [
        journey.leave_tavern(knight(*kit), 10)[0].gold - knight().gold for kit in ((), ("marked",))
    ]
    assert gains == [10, 15]


def test_the_gamblers_hand_is_seen_only_with_marked_cards():
    def seen(*kit):
        moves = ["deck 14,9,7", "surprise none", "open 1", "bet 1", "deal RPS", "deal PPS"]
        return GAME.view(play(arrive(knight(*kit), "tavern", "mason"), *moves)[0], 0).seen

    assert (seen(), seen("marked")) == ("", "PPS")
