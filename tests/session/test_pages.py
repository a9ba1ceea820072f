"""Every page works with no front end and no thread, and gives plain data."""

import json
import threading
from random import Random

import pytest

from tests.support import game_of, played, record_of, sampled, saved
from tiltyard.frontends.web.plain import as_page_data
from tiltyard.games import GAMES
from tiltyard.games.duel.pages.builder import BuilderPage
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Fill, Nudge, Point
from tiltyard.store.settings import Settings

LAYOUTS = {
    "1": {"story", "saga/map", "saga/arena", "saga/account"},
    "2": {"scene", "review"},
    "3": {"duel/builder", "duel/field"},
    "4": {"cards/table", "story"},
    "5": {"armoury/kit"},
    "7": {"history", "review"},
    "8": {"duel/heat map"},
}


@pytest.fixture
def shell():
    navigator = Navigator(GAMES, Settings(), lambda refusal: pytest.fail(str(refusal)))
    yield navigator
    navigator.shut_down()


def press(shell, *keys):
    for key in keys:
        shell.handle(Choose(key))
    return shell.pages[-1].screen()


def save(shell, name):
    match, _steps = played(record := record_of(name, 2))
    return shell.saves.add(record._replace(moves=tuple(match.moves)), match.outcome.result)


@pytest.mark.parametrize("door", sampled(LAYOUTS, 2))
def test_every_screen_and_frame_survives_json(shell, door, monkeypatch):
    monkeypatch.setattr("tiltyard.core.chance.fresh_seed", lambda: 4)
    save(shell, "hero")
    rng, seen, screen = Random(1), set(), press(shell, door)
    for _ in range(400):
        keys = [
            one.key
            for one in screen.choices
            if one.key not in ("escape", "O", "Q", "?", "H", "R", "S", "D")
        ]
        keys = ["R"] if door == "2" and "N" in keys else keys
        frames = shell.handle(Choose(rng.choice(keys or ["escape"])))
        screen = shell.pages[-1].screen() if len(shell.pages) > 1 else press(shell, door)
        json.dumps(as_page_data([*frames, screen]), allow_nan=False)
        assert len({one.key for one in screen.choices}) == len(screen.choices)
        if (seen := seen | {screen.layout}) >= LAYOUTS[door]:
            break
    assert seen >= LAYOUTS[door]


def test_a_coached_game_and_its_review_need_no_thread(shell, monkeypatch):
    monkeypatch.setattr(threading, "Thread", None)
    shell.handle(
        lambda one: one.play(
            record_of("duel", preset="quick")._replace(players=("human", "perfect"))
        )
    )
    advice = press(shell, "H").advice
    assert sum(option.share for option in advice.options) == pytest.approx(1)
    assert all(0 <= option.worth <= 1 for option in advice.options)
    assert press(shell, *"2" * 300, "R").layout == "review"


def test_the_saga_comes_first_in_the_hall(shell):
    assert press(shell).scene[0].name == "The Saga"


@pytest.mark.parametrize(
    ("name", "label", "layout"),
    [("hero", "review", "review"), ("saga", "the account", "saga/account")],
)
def test_the_history_offers_only_what_it_can_do(shell, name, label, layout):
    save(shell, name)
    assert [one.label for one in press(shell, "7").choices if one.key == "enter"] == [label]
    assert press(shell, "enter").layout == layout


SUPER = ("deck 14,9,7", "super", "accept", "deal RPS", "deal PPP")


@pytest.mark.parametrize(
    ("moves", "keys", "move"),
    [
        ((*SUPER, "keep", "keep", "throw R", "throw P"), ["1"], "pay soul"),
        (("deck 14,9,7", "round", "surprise invitation"), ["1"], "accept"),
        (("deck 14,9,7", "round", "surprise none", "open 6"), ["A", "enter"], "bet 120"),
    ],
)
def test_a_grave_choice_is_never_made_by_a_key_that_goes_on(shell, moves, keys, move):
    shell.handle(lambda one: one.play(record_of("cards")._replace(moves=moves)))
    press(shell, *keys, "1", "space", "enter", "G")
    assert shell.pages[-1].match.moves == list(moves)
    press(shell, *keys, "G")
    assert saved().moves[len(moves)] == move


def test_the_keys_of_a_throw_swap_nothing(shell):
    shell.handle(lambda one: one.play(record_of("cards")._replace(moves=SUPER)))
    assert not any(figure.key for figure in press(shell, *"1234").scene)
    assert shell.pages[-1].match.moves == list(SUPER)
    press(shell, "8")
    assert saved().moves[len(SUPER)] == "swap P"


@pytest.mark.parametrize("wanted", game_of(record_of("duel")).rules.builds()[::3], ids=str)
def test_setting_two_stats_gives_any_build(shell, wanted):
    shell.open(page := BuilderPage(shell, GAMES["duel"], DuelRules(health=1)))
    for request in (
        Fill(2, str(wanted.endurance)),
        Fill(1, str(wanted.agility)),
        Point(3),
        Nudge(3, 1),
    ):
        shell.handle(request)
    assert page.fighters[0][:2] == (wanted, "random")
