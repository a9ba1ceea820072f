"""Obvious turns and retries, as the full screen and the browser get them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import advisor_of, game_of, played, record_of
from tiltyard.games import GAMES
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings

pytestmark = pytest.mark.usefixtures("shared_solutions")


def opened(record, **settings):
    shell = Navigator(GAMES, Settings(**settings), pytest.fail)
    frames = shell.handle(lambda shell: shell.play(record))
    return shell, frames


def asked_turns(record, **settings):
    """The states in which the player is asked, when he flees from every monster."""
    shell, asked = opened(record, **settings)[0], []
    while not (match := shell.pages[-1].match).outcome and len(asked) < 70:
        asked.append(match.state)
        shell.handle(Choose("2"))
    shell.shut_down()
    return [match.game.obvious_move(state) for state in asked]


def test_a_siege_asks_only_real_questions_unless_told_otherwise():
    siege = record_of("hero", 2, "siege")
    assert set(asked_turns(siege)) == {None}
    assert asked_turns(siege, obvious_turns="ask").count("flee") > 20


def test_the_classic_hero_asks_every_turn_unless_told_otherwise():
    assert "flee" in asked_turns(record_of("hero", 2))
    assert set(asked_turns(record_of("hero", 2), obvious_turns="play")) == {None}


def test_a_lost_siege_says_so_and_plays_itself_out():
    shell, frames = opened(record_of("hero", 2, "siege", turn_limit=9))
    assert "No play can win" in str(frames[0].screen.lines)
    assert shell.pages[-1].match.outcome.ending == "fallen"


def test_a_hopeless_game_without_an_end_is_left_to_the_player():
    shell, _frames = opened(record_of("hero", attack=1, sword_weight=0), obvious_turns="play")
    assert "No play can win" in str(shell.pages[-1].screen().lines)
    assert len(shell.pages[-1].match.moves) < 20


def test_three_cards_of_a_kind_are_thrown_unasked():
    moves = ("round", "surprise none", "open 5", "bet 5", "deal PPP", "deal RRS")
    shell, _frames = opened(record_of("cards", deck=(10, 10, 10))._replace(moves=moves))
    assert shell.pages[-1].match.moves[6] == "throw P"


@settings(max_examples=25)
@given(
    st.integers(0, 999), st.integers(4, 14), st.booleans(), st.integers(0, 1), st.integers(3, 20)
)
def test_the_solver_agrees_with_what_is_obvious_and_hopeless(seed, limit, inclusive, apples, lives):
    ranges = dict.fromkeys(
        ("monster_lives", "monster_attack", "sword_attack", "apple_lives"), (2, 6)
    )
    rules = {"turn_limit": limit, "inclusive": inclusive, "apple_weight": apples, "lives": lives}
    record = record_of("hero", seed, kills=4, attack=2, **ranges, **rules)
    game = game_of(record)
    advisor = advisor_of("hero", game)
    for step in played(record)[1]:
        if step.mover == 0:
            options = advisor.advise(step.before).options
            assert game.is_hopeless(step.before) == all(not one.worth for one in options.values())
            if move := game.obvious_move(step.before):
                assert options[move].cost == 0


@pytest.mark.parametrize(("key", "verdict"), [("1", "“fight”: blunder"), ("2", "that is right")])
def test_a_retry_says_so_and_grades_the_new_move(key, verdict):
    moves = ("meet monster", "lives 20", "attack 30")
    record = record_of("hero", 1, "siege")._replace(moves=moves, retried_at=3)
    shell, _frames = opened(record)
    assert shell.pages[-1].screen().title == "Hero and Monsters: a second try"
    assert "Choose again" in shell.pages[-1].screen().advice.reason
    shell.handle(Choose(key))
    assert verdict in shell.pages[-1].screen().advice.reason
    assert not shell.saves.load(1).coached
