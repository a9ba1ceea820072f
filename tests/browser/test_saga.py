from scripts.browser import PHONE, Tab
from scripts.browser_tour import go_on_with, is_over, play_until
from scripts.scenes.saga import played_until
from tests.browser.support import downloaded
from tests.support import game_of
from tiltyard.core.match import Match
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.store.record_file import from_json


def is_at_the_last_armourer(view):
    run = view.run
    return run.phase == "armourer" and run.chapter == 2 and run.in_town and run.gold > 70


def test_a_saga_from_the_terminal_goes_on_in_a_phone_to_the_same_end(device, url):
    tab, begun = Tab(device(**PHONE)).open(url), played_until(is_at_the_last_armourer)
    go_on_with(tab, begun)
    # The ware is tried on, and a worn item is then read about and sold.
    tab.page.locator(".wares [aria-disabled=false]").first.tap()
    assert tab.settle().page.locator(".slot.tried").count() == 1
    assert "Choose it to put it back" in tab.page.text_content(".told")
    kept = tab.page.locator(".slots .tile").count()
    for _tap in range(2):
        tab.page.locator(".slots .tile").last.tap()
    assert tab.settle().page.locator(".slots .tile").count() == kept
    tab.page.locator(".confirm").tap()
    assert tab.settle().page.locator(".wares .picked").count() == 1
    assert tab.page.locator(".slots .tile").count() == kept - 1

    play_until(tab, lambda: is_over(tab), "0", "6", "2", "enter")
    played = from_json(downloaded(tab.press("l"), "E").decode())
    assert len(played.moves) > len(begun.moves) + 5
    game = game_of(played)
    own = (step.move for step in Match(game).replay(played.moves) if step.mover == 0)
    match = Match(game, played.seed, {0: lambda _view, _rng: next(own), 1: gamblers})
    list(match.advance())
    assert match.outcome
    assert tuple(match.moves) == played.moves
