import pytest

from tests.support import after
from tiltyard.core.game import CHANCE
from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules

APPLE = ("meet apple", "apple 30")


def monster(lives, attack, move="fight"):
    return ("meet monster", f"lives {lives}", f"attack {attack}", move)


def hero(*moves, **rules):
    return after(Hero(HeroRules(**rules)), *moves)[0]


def test_the_knight_starts_with_ten_lives_and_attack_ten():
    state = hero().state
    assert (state.lives, state.attack, state.kills) == (10, 10, 0)


def test_encounters_are_equally_likely_and_amounts_run_from_5_to_30():
    match = hero()
    assert match.game.chances(match.state) == {"meet monster": 1, "meet apple": 1, "meet sword": 1}
    for moves in (["meet apple"], ["meet sword"], ["meet monster"], ["meet monster", "lives 5"]):
        chances = match.game.chances(hero(*moves).state)
        assert [(int(m.split()[1]), w) for m, w in chances.items()] == [
            (n, 1) for n in range(5, 31)
        ]


@pytest.mark.parametrize(
    ("lives", "attack", "inclusive", "left", "kills", "dead"),
    [
        (9, 5, False, 5, 1, False),
        (10, 5, False, 5, 0, False),
        (9, 10, False, 0, 1, False),
        (9, 11, False, 0, 0, True),
        (10, 5, True, 5, 1, False),
        (9, 10, True, 0, 0, True),
    ],
)
def test_a_fight(lives, attack, inclusive, left, kills, dead):
    match = hero(*monster(lives, attack), inclusive=inclusive)
    assert (match.state.lives, match.state.kills) == (left, kills)
    assert match.outcome == (("loss", "slain") if dead else None)


def test_fleeing_is_free():
    state = hero(*monster(30, 30, "flee")).state
    assert (state.lives, state.attack, state.kills, state.turn) == (10, 10, 0, 2)


def test_an_apple_asks_nothing():
    match = hero(*APPLE)
    assert (match.state.lives, match.mover) == (40, CHANCE)


def test_a_sword_replaces_the_old_one_even_if_weaker():
    assert hero("meet sword", "sword 5", "take").state.attack == 5
    assert hero("meet sword", "sword 30", "leave").state.attack == 10


def test_the_tenth_kill_wins_unless_it_is_fatal():
    nine = APPLE * 2 + monster(5, 5) * 9
    assert hero(*nine).outcome is None
    assert hero(*nine, *monster(5, 25)).outcome == ("win", "saved")
    assert hero(*nine, *monster(5, 26)).outcome == ("loss", "slain")


def test_the_siege_ends_with_turn_sixty():
    siege = Hero(PRESETS["siege"])
    assert list(siege.chances(siege.start()).values()) == [6, 1, 1]
    turns_59 = APPLE * 50 + monster(5, 5) * 9
    assert after(siege, *turns_59, *monster(5, 5))[0].outcome == ("win", "saved")
    assert after(siege, *turns_59, *APPLE)[0].outcome == ("loss", "fallen")
