import pytest

from scripts.browser import DESKTOP, PHONE, TURNED_PHONE, Tab
from scripts.browser_tour import take_up, tour
from scripts.client import node_module
from tests.browser import looks
from tests.browser.support import SERIOUS_FAULTS, animation_held, stored_games
from tests.support import record_of

_KIND = """[".app", ".board", "dialog", ".occasion", ".advised"]
    .map((one) => document.querySelector(one))
    .map((one) => one && (one.dataset.layout ?? one.dataset.kind ?? one.tagName)).join()"""
_SIZES = {"phone": PHONE, "turned": TURNED_PHONE, "desktop": DESKTOP}


@pytest.mark.parametrize(
    ("sizes", "locale", "theme", "is_whole"),
    [
        ("phone", "ru", "light", False),
        pytest.param("turned phone", "ru", "dark", True, marks=pytest.mark.thorough),
        pytest.param("desktop", "en", "dark", True, marks=pytest.mark.thorough),
    ],
)
def test_every_screen_passes_axe_and_fits(device, url, sizes, locale, theme, is_whole):
    sizes, look = sizes.split(), {"locale": locale, "color_scheme": theme}
    tab, faults, kinds = Tab(device(**_SIZES[sizes[0]], **look)).open(url), {}, set()
    tab.page.evaluate(node_module("axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert tab.page.get_attribute("html", "lang") == look["locale"]
    assert tab.page.get_attribute("html", "data-theme") == look["color_scheme"]
    checks = [looks.OUT_OF_VIEW, looks.BROKEN_WORDS, looks.WORDY]
    checks += [looks.TOO_SMALL, looks.OF_KEYS] * ("desktop" not in sizes)
    for name in tour(tab, is_whole):
        # Axe is slow, so it sees each kind of screen once, but for the desktop, where it sees all.
        kind = tab.page.evaluate(_KIND) if "desktop" not in sizes else name
        faults[name] = [] if kind in kinds else tab.page.evaluate(SERIOUS_FAULTS)
        kinds.add(kind)
        for size in reversed(sizes):
            tab.page.set_viewport_size(_SIZES[size]["viewport"])
            found = tab.page.evaluate(f"[{', '.join(checks)}].flat()")
            faults[name] += [f"{size}: {one}" for one in found]
    assert len(faults) > 40
    assert {name: found for name, found in faults.items() if found} == {}
    assert tab.errors == []


def send_keys(tab, *events):
    """They all come before the page can answer any."""
    tab.page.evaluate(
        "all => all.forEach((one) => dispatchEvent(new KeyboardEvent('keydown', one)))", events
    )
    return tab.settle()


def test_keys_work_in_the_russian_layout_and_answer_only_what_was_shown(device, url):
    tab = Tab(device()).open(url)  # The shared tab may have given its first tip already.
    take_up(tab, record_of("duel", preset="quick"))
    assert "Bring his health to zero" in tab.text
    assert tab.page.locator(".advised").count() == 0
    assert send_keys(tab, {"key": "р", "code": "KeyH"}).page.locator(".advised").count() == 4
    send_keys(tab, *[{"key": "3"}] * 3)
    assert "Round 2" in send_keys(tab, {"key": "3", "repeat": True}).text
    assert "1. Vasya blocks" in tab.page.text_content("[aria-live]")
    assert "Bring his health to zero" not in tab.text
    assert tab.page.evaluate("document.getAnimations().length") == 0
    tab.choice("4").focus()
    assert stored_games(tab.press("Enter"))[0].moves[2] == "rest"


def test_the_hall_comes_before_python_and_remembers_an_early_tap(device, url):
    profile, held = device(reduced_motion="no-preference"), []
    profile.route("**/*.wasm", lambda route: held.append(route))
    tab = Tab(profile)
    with tab.page.expect_request("**/*.wasm"):
        tab.page.goto(url)
    tab.choice("3").click()
    assert tab.page.get_by_role("progressbar", name="Opening the gates").count() == 1
    held[0].continue_()
    assert tab.settle().layout == "duel/builder"
    with animation_held(tab.press("Enter")):
        tab.page.keyboard.press("1")
        tab.page.wait_for_selector(".app[data-busy=true] .board")
        assert "Round 2" in tab.press("1").text  # That key only skipped the animation.


def test_a_failed_download_is_explained(device, url):
    tab = Tab(profile := device())
    profile.route("**/*.wasm", lambda route: route.abort())
    tab.page.goto(url)
    assert "could not be loaded" in tab.page.get_by_role("alert").inner_text()
