import pytest

from scripts.browser import DESKTOP, PHONE, Tab
from scripts.browser_tour import take_up, tour
from scripts.client import node_module
from tests.browser.support import SERIOUS_FAULTS, stored_games
from tests.support import record_of

# A row that can be picked is one target, whose button lies in its first cell.
_TOO_SMALL = """[...document.querySelectorAll("button, input, textarea")]
    .map((one) => one.closest(".picking tr") ?? one)
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML)"""
_HIDES_TOOLS = """[...document.querySelectorAll(".tools .choice")]
    .some((one) => one.getBoundingClientRect().right > innerWidth)"""
_BROKEN_WORDS = r"""[...document.querySelectorAll(".app *")]
    .flatMap((one) => [...one.childNodes].filter((node) => node instanceof Text))
    .flatMap((node) => [...node.data.matchAll(/\p{L}+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const [first, ...rest] = range.getClientRects();
        return node.parentElement.offsetWidth > 1 && rest.some(({ top }) => top > first.top + 8);
    }))
    .map(([word]) => `broken across lines: ${word}`)"""


@pytest.mark.parametrize(
    "look",
    [
        {**PHONE, "locale": "ru", "color_scheme": "light"},
        pytest.param(
            {**DESKTOP, "locale": "en", "color_scheme": "dark"}, marks=pytest.mark.thorough
        ),
    ],
    ids=["phone", "desktop"],
)
def test_every_screen_passes_axe_and_fits(device, url, look):
    tab, faults = Tab(device(**look)).open(url), {}
    tab.page.evaluate(node_module("axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert tab.page.get_attribute("html", "lang") == look["locale"]
    assert tab.page.get_attribute("html", "data-theme") == look["color_scheme"]
    for name in tour(tab):
        faults[name] = tab.page.evaluate(SERIOUS_FAULTS) + tab.page.evaluate(_BROKEN_WORDS)
        if tab.page.evaluate("document.documentElement.scrollWidth") > look["viewport"]["width"]:
            faults[name].append("too wide")
        if "has_touch" in look:
            faults[name] += tab.page.evaluate(_TOO_SMALL)
        if name in ("history", "armoury") and tab.page.evaluate(_HIDES_TOOLS):
            faults[name].append("a tool is past the edge")
    assert len(faults) > 30
    assert {name: found for name, found in faults.items() if found} == {}
    assert tab.errors == []


def send_keys(tab, *events):
    """They all come before the page can answer any."""
    tab.page.evaluate(
        "all => all.forEach((one) => dispatchEvent(new KeyboardEvent('keydown', one)))", events
    )
    return tab.settle()


def test_keys_work_in_the_russian_layout_and_answer_only_what_was_shown(tab):
    take_up(tab, record_of("duel"))
    assert "Bring his health to zero" in tab.text
    assert tab.page.locator(".advice").count() == 0
    assert "Coach: your" in send_keys(tab, {"key": "р", "code": "KeyH"}).text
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
    assert tab.page.get_by_role("progressbar", name="Opening the gates").is_visible()
    held[0].continue_()
    assert tab.settle().layout == "duel/builder"
    tab.press("Enter").page.keyboard.press("1")
    tab.page.wait_for_function("() => document.getAnimations().some((a) => a.animationName)")
    assert "Round 2" in tab.press("1").text  # That key only skipped the animation.


def test_a_failed_download_is_explained(device, url):
    tab = Tab(profile := device())
    profile.route("**/*.wasm", lambda route: route.abort())
    tab.page.goto(url)
    assert "could not be loaded" in tab.page.get_by_role("alert").inner_text()
