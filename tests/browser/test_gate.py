"""One tap is one move, and a field holds what was typed."""

from contextlib import contextmanager

from scripts.browser_tour import take_up
from tests.browser.support import stored_games, toasts
from tests.support import record_of
from tiltyard.core.game import HUMAN

_LOOK = """button => {
    const { boxShadow, borderColor, filter } = getComputedStyle(button);
    return [boxShadow, borderColor, filter].join();
}"""


@contextmanager
def hurried(tab):
    """All input is stamped as if it had come before the question."""
    usual = tab.page.evaluate("lateByMs")
    tab.page.evaluate("lateByMs = -lateByMs")
    try:
        yield
    finally:
        tab.page.evaluate("usual => { lateByMs = usual }", usual)


def test_an_unread_question_takes_no_input_but_a_repeat(tab):
    before = tab.press("3").text
    with hurried(tab):
        tab.page.get_by_label("Strength: more").first.click()
        assert tab.settle().tap("enter").press("Enter").text == before
    tab.press("Enter", "4")
    with hurried(tab):
        tab.page.click(".told")
        assert not tab.page.locator("dialog[open]").count()
        assert "Round 4" in tab.press("4").tap("4").text


def test_nothing_shows_a_hidden_move(tab):
    take_up(tab, record_of("duel")._replace(players=(HUMAN, HUMAN)))
    assert tab.tap("3").answers() == ["enter"]
    tab.press("Enter").choice("3").hover()
    assert len({tab.choice(key).evaluate(_LOOK) for key in "1234"}) == 1
    assert tab.page.evaluate("document.activeElement.tagName") == "H1"


def test_a_number_is_typed_without_a_click_and_judged_when_it_is_sent(tab):
    tab.press("5", "e", "ArrowDown", "-", "5")
    assert tab.page.get_by_role("textbox", name="Weight").input_value() == "-5"
    assert toasts(tab.press("Enter"))[0].startswith("Weight: '-5' is not a number")
    take_up(tab, record_of("cards", surprise_chance=0))
    tab.press("1", "2", "5", "Enter")
    assert "bet 25" in stored_games(tab)[-1].moves
