"""What techniques and triggers do in a round, and what the screen promises of it."""

from random import Random

import pytest

from tests.saga.support import LATEST, facing, latest, play
from tiltyard.games.saga.rules import duels, rounds
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.moves import Side
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.names import Names

TECHNIQUES = LATEST.content.techniques


def meet(move, deed, *kit, rival="bullock", tell=None, coin=1, **has):
    """The duel after one round. The knight strikes for 5, and Sir Bullock for 4."""
    run = latest(*kit, learnt=(move,) * (move in TECHNIQUES), gains=Effects(**has))
    state = play(facing(run, rival, tell or deed, coming="strike"), move, f"deed {deed}")[0]
    return play(state, f"coin {coin}")[0] if state.duel.chosen else state


def wounds(*arguments, **more):
    return tuple(12 - one for one in meet(*arguments, **more).duel.health)


@pytest.mark.parametrize(
    ("move", "deed", "expected"),
    [
        ("lunge", "half", (0, 2)),
        ("overhead", "half", (2, 0)),
        ("overhead", "block", (0, 8)),
        ("trade", "strike", (4, 7)),
        ("frenzy", "rest", (1, 5)),
        ("stab", "rest", (0, 6)),
        ("stab", "half", (0, 3)),
        ("parry", "strike", (0, 2)),
        ("parry", "half", (2, 0)),
        ("sidestep", "trade", (1, 1)),
        ("toss", "strike", (4, 2)),
    ],
)
def test_a_technique_changes_the_wounds(move, deed, expected):
    assert wounds(move, deed) == expected


def test_a_rival_who_is_drained_rests_in_place_of_the_move_that_he_showed():
    state = meet("bash", "block")
    assert state.duel.stance.rival.stamina == 0
    assert play(state, "tell rest")[0].duel.tell == "rest"
    assert meet("bind", "half").duel.stance.rival.stamina == 1


def test_a_charge_lasts_for_one_round():
    def strike(state):
        mine = duels.terms_of(state.run, "bullock").moves(state.duel)[0]["strike"]
        return mine.damage, mine.pierce

    charged = meet("windup", "rest")
    assert strike(charged) == (9, 5)
    drawn = next(iter(LATEST.chances(charged)))
    assert strike(play(charged, drawn, "block", "deed strike")[0]) == (5, 1)


def test_a_forced_move_is_no_feint_and_cannot_be_forced_twice_running():
    taunted = meet("taunt", "rest")
    shown = play(taunted, next(iter(LATEST.chances(taunted))), "taunt")[0]
    assert LATEST.chances(shown) == {"deed half": 1}
    assert not play(shown, "deed half")[0].duel.stance.rival.forced


def test_a_rival_can_force_the_knight():
    state = meet("rest", "taunt", "rapier", rival="peacock")
    assert LATEST.choices(play(state, next(iter(LATEST.chances(state))))[0]) == ("lunge",)


def test_triggers_act_when_they_should_and_combine():
    assert wounds("strike", "strike", clash=2, glance=3) == (0, 7)
    assert wounds("strike", "strike", clash=2, glance=3, barbs=1, coin=2) == (4, 4)
    assert wounds("rest", "strike", padding=2) == (2, 0)
    assert wounds("block", "half", tell="strike", unmask=3) == (0, 5)
    assert wounds("block", "half", unmask=3) == (0, 2)
    assert meet("half", "rest", flow=1).duel.stance.knight == Side(4)
    assert meet("block", "rest", snack=1).duel.stance.knight == Side(4)
    assert meet("block", "strike", block_primes=1).duel.stance.knight == Side(3, True)
    assert meet("block", "rest", block_primes=1).duel.stance.knight == Side(3)
    assert meet("trade", "half", wound_primes=1, flow=1).duel.stance.knight == Side(3, True)


def test_the_knight_has_at_most_six_moves():
    run = latest("greatsword", "buckler", learnt=("toss", "bash"))
    assert duels.knights_moves(run) == ["overhead", "half", "parry", "rest", "toss", "bash"]


@pytest.mark.parametrize("rival", [*LATEST.content.rivals, *LATEST.content.champions])
def test_the_next_tell_and_every_forecast_come_true(rival):
    rng = Random(rival)
    run = latest(learnt=tuple(rng.sample(list(TECHNIQUES), 2)), phase="duel", rival=rival)
    terms, text = duels.terms_of(run, rival), duel_text(Names(LATEST.words), run)
    duel, promised = duels.start(run, rival), ""
    while not duel.is_over:
        duel = rounds.after(terms, duel, rng.choice(list(rounds.chances(terms, duel))))[0]
        if promised and not duel.stance.rival.forced and duel.tell != promised:
            assert duel.tell == "rest"
            assert promised not in terms.rival.able(duel.stance.rival)
        offer = rng.choice([one for one in text.offers(duel) if not one.disabled_reason])
        before, promised, (duel, events) = duel, duel.coming, rounds.after(terms, duel, offer.move)
        while not events:
            duel, events = rounds.after(terms, duel, rng.choice(list(rounds.chances(terms, duel))))
        foreseen = [
            (max(before.health[0] - one.taken, 0), max(before.health[1] - one.dealt, 0))
            for one in offer.previews
            if one.is_feint == (events[0].tag == "feinted")
        ]
        assert duel.health in foreseen
        assert sum(duel.health) < sum(before.health)
