"""Wagers, rewards, shops and second chances."""

import pytest

from tests.saga.support import LATEST, arrive, facing, latest, play
from tiltyard.games.saga.rules import duels, journey, odds, rewards
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.games.saga.text import armoury
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offers import offers

NAMES, ITEMS = Names(LATEST.words), LATEST.content.items


def settled(state):
    """Chance takes its first move, and the herald his own, until the knight has a choice."""
    while (mover := LATEST.mover(state)) != 0:
        move = (
            gamblers(LATEST.view(state, 1), None)
            if mover == 1
            else next(iter(LATEST.chances(state)))
        )
        state = play(state, move)[0]
    return state


def ended(run, is_won, rival="bullock"):
    state = facing(run, rival, "rest", (9, 1) if is_won else (1, 9))
    return play(state, "rest", "deed rest")[0]


@pytest.mark.parametrize("strength", [0, 3])
def test_a_wager_costs_about_thirty_points_and_its_prize_is_offered_after_a_win(strength):
    state = settled(
        arrive(latest(learnt=("parry",), gains=Effects(strike=strength)), "rival", "mill")
    )
    fair = odds.chance_against(state.run, "mill")
    assert LATEST.choices(state) == ["fair", "wager 1", "wager 2"]
    assert odds.chance_now(*play(state, "fair")[0][0:3:2]) == fair
    taken = play(state, "wager 1")[0]
    assert fair - odds.chance_now(taken.run, taken.duel) == pytest.approx(0.3, abs=0.1)
    won, lost = (ended(taken.run, is_won, "mill").run for is_won in (True, False))
    assert (won.phase, won.pending) == ("loot", state.run.wagers[0].prize)
    assert ITEMS[won.pending].rare
    assert (lost.phase, lost.kit, lost.effects) == ("map", (), state.run.effects)


def test_a_won_tourney_offers_one_reward_of_three():
    state = settled(ended(latest(in_town=True, learnt=("toss", "bash")), True))
    lesson, *gear = state.run.rewards
    assert (lesson, len(gear), set(gear) <= set(ITEMS)) == ("trade", 2, True)
    run = play(state, "claim trade toss")[0].run
    assert (run.learnt, run.kit, run.chapter) == (("trade", "bash"), (), 1)


@pytest.mark.parametrize("lives", [1, 13, 30])
def test_a_lost_tourney_leaves_less_than_a_won_one_at_any_lives(lives):
    run = latest(in_town=True, lives=lives)
    won, lost = play(settled(ended(run, True)), "pass")[0].run, ended(run, False).run
    assert lost.lives < won.lives
    assert lost.sheet.most_lives < won.sheet.most_lives


def test_nothing_is_put_on_unasked():
    run = play(arrive(latest(gains=Effects(attack=50)), "guardian", "ogre", "rapier"), "hit")[0].run
    assert (run.phase, run.kit) == ("loot", ())


def test_shops_stock_what_can_still_be_of_use():
    early, last = latest("rapier"), latest("rapier", chapter=2, path=(0,) * 5, in_town=True)
    assert set(ITEMS) - set(rewards.wares(early)) == {
        "rapier",
        *(n for n in ITEMS if ITEMS[n].rare),
    }
    assert set(rewards.wares(early)) - set(rewards.wares(last)) == {"fowler", "saddle", "letter"}


def test_a_won_super_game_is_a_real_second_chance():
    hopeless = latest(
        build=(1, 5, 2), rung=10, chapter=2, in_town=True, host="", rival="gog", lives=2
    )
    assert odds.champion_chance(hopeless) < 1e-4
    state = settled(SagaState(journey.leave_house(hopeless, None)[0]))
    assert odds.against(state.run, "gog").chance(duels.start(state.run, "gog")) >= 0.33
    assert state.run.lives == state.run.sheet.most_lives
    assert journey.leave_house(hopeless, "soul")[0].phase == "duel"


@pytest.mark.parametrize(
    "changes",
    [
        {"phase": "armourer", "stock": ("greatsword", "hauberk"), "gold": 99},
        {"phase": "loot", "pending": "buckler"},
        {"phase": "reward", "rewards": ("bash", "silk"), "learnt": ("toss", "bind")},
    ],
)
def test_a_choice_changes_the_odds_just_as_it_showed(changes):
    run = latest(**changes)
    shown = [one for one in offers(NAMES, run, None) if one.shifts]
    assert shown
    for offer in shown:
        then = play(run, offer.move)[0].run
        assert [one[1:] for one in offer.shifts] == [
            (odds.chance_against(run, rival), odds.chance_against(then, rival))
            for rival in (run.host, run.champion)
        ]


def test_an_item_promises_only_the_lives_that_this_knight_would_get():
    run = latest("fowler", rung=10, lives=5)
    gained = arrive(run, "armourer").run.lives - 5
    assert f"lives {gained:+} a day" in armoury.described(NAMES, run, "fowler")
    assert gained == 1


def test_a_handicap_may_take_lives_that_the_knight_still_has():
    run = latest(handicap=Effects(lives=-9))
    assert odds.chance_against(run, "mill") == odds.chance_against(latest(), "mill")
