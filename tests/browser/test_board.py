"""What a board shows of a game, and how it takes a finger and the arrow keys."""

import struct
import tomllib
from pathlib import Path

import pytest

from scripts.browser import PHONE, Tab
from scripts.browser_tour import go_on_with, is_over, play_until, take_up
from scripts.scenes.saga import in_phase, played_until
from tests.browser.conftest import new_profile
from tests.browser.support import animation_held, forget_games, stored_games, travel
from tests.support import record_of
from tiltyard.frontends.web.site.node import CLIENT, PACKAGE
from tiltyard.games.hero.text.flavour import NAMES

_LISTEN = """
    window.heard = 0;
    window.felt = 0;
    AudioBufferSourceNode.prototype.start = () => heard++;
    navigator.vibrate = () => ++felt;
"""
_FOCUSED = "document.activeElement.dataset.key"


@pytest.fixture(scope="module")
def loaded_phone(browser, url):
    with new_profile(browser, **PHONE, reduced_motion="no-preference") as profile:
        profile.add_init_script(_LISTEN)
        yield Tab(profile).open(url)


@pytest.fixture
def phone(loaded_phone):
    yield loaded_phone
    while loaded_phone.choice("escape").count():
        loaded_phone.press("Escape")
    forget_games(loaded_phone)
    assert loaded_phone.errors == []


def pictures(name):
    paragraphs = (CLIENT / f"art/{name}.txt").read_text("utf-8").strip().split("\n\n")[1:]
    return dict(one.split("\n", 1) for one in paragraphs)


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("gear", ["items"]),
        ("moves", ["techniques", "handicaps"]),
        ("places", ["events", "camps", "chapters"]),
        ("monsters", ["monsters"]),
        ("people", ["rivals", "champions"]),
        ("portraits", ["gamblers"]),
        ("landscapes", ["chapters"]),
    ],
)
def test_everything_in_the_saga_has_a_picture_of_its_own(name, sections):
    content = tomllib.loads((PACKAGE / "games/saga/saga.toml").read_text("utf-8"))
    wanted = [key for section in sections for key in content[section]]
    wanted += [key for breed in NAMES.values() for key in breed] * (name == "monsters")
    assert len({pictures(name)[key] for key in wanted}) == len(set(wanted))


def test_a_place_is_read_about_before_the_knight_goes_there(phone):
    go_on_with(phone, begun := played_until(in_phase("map", 1)))
    phone.page.locator(".stop.tile:not(.next)").last.tap()
    assert "an armourer, and then the tourney" in phone.page.inner_text(".told")
    phone.choice("2").tap()
    assert "buy and sell" in phone.settle().page.inner_text(".told")
    assert stored_games(phone)[0].moves == begun.moves
    phone.choice("2").tap()
    assert phone.settle().layout == "saga/counter"


def test_a_held_move_is_shown_on_the_bars_and_a_tapped_one_is_made(phone):
    phone.press("f")
    health = phone.page.locator(".bar[data-of=lives]").last
    phone.choice("1").dispatch_event("pointerdown", {"pointerType": "touch"})
    assert health.inner_text() == "9→5"
    phone.page.evaluate("lateByMs += 1000")
    phone.choice("1").dispatch_event("click", {"detail": 1})
    assert stored_games(phone.settle()) == []
    phone.choice("1").tap()
    assert phone.settle().page.locator(".stand .changes b").all_inner_texts() == ["−4"]
    assert health.inner_text() == "5"


def test_a_tap_that_skips_an_animation_makes_no_move(phone):
    take_up(phone, record_of("duel"))
    with animation_held(phone):
        phone.choice("4").tap()
        phone.page.wait_for_selector(".app[data-busy=true]")
        phone.choice("3").dispatch_event("pointerdown", {"pointerType": "touch"})
    assert phone.page.get_attribute(".app", "data-busy") == "false"
    phone.choice("3").dispatch_event("click", {"detail": 1})
    assert "Round 2" in phone.settle().text


def test_a_blow_is_heard_and_felt_until_the_switch_is_off(phone):
    def after_a_blow():
        phone.press("f").page.evaluate("heard = felt = 0")
        return phone.tap("1", "escape").page.evaluate("[heard > 0, felt > 0]")

    # The first touch fetches the sounds' library, and the switch chimes once that has come.
    phone.tap("loud", "silent").page.wait_for_function("() => heard")
    assert after_a_blow() == [True, True]
    phone.tap("loud")
    assert after_a_blow() == [False, False]
    assert phone.page.evaluate("localStorage['tiltyard silent']")
    phone.tap("silent")


def test_the_arrows_follow_the_grid(tab):
    def goes(*keys):
        return [tab.press(f"Arrow{key}").page.evaluate(_FOCUSED) for key in keys]

    tab.choice("1").focus()
    assert goes("Right", "Down", "Down", "Left", "Up") == ["2", "5", "9", "8", "4"]
    take_up(tab, record_of("duel"))
    assert goes("Down", "Down", "Right", "Up") == ["1", "3", "4", "2"]
    assert tab.page.locator(".bar[data-of=lives]").last.inner_text().endswith("?")
    assert stored_games(tab.press("Enter"))[0].moves[0] == "half"


def test_a_result_is_saved_as_a_picture(tab):
    take_up(tab, record_of("duel", 3, "quick", health=4))
    play_until(tab, lambda: is_over(tab), "1")
    title = tab.page.inner_text(".occasion")
    assert title in tab.tap("L").page.get_attribute(".boast canvas", "aria-label")
    tab.page.wait_for_selector(".boast button:enabled")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="save the picture").click()
    assert struct.unpack(">4s12x2I", Path(download.value.path()).read_bytes()[:24])[1:] == (
        1200,
        630,
    )


def test_back_closes_a_sheet_and_not_the_game(tab):
    take_up(tab, record_of("duel"))
    assert travel(tab.tap("tools"), -1).page.locator("dialog").count() == 0
    assert tab.layout == "duel/field"
    assert travel(tab, -1).layout == "story"
