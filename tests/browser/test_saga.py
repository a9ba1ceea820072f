from scripts.browser import PHONE, Tab
from scripts.browser_tour import go_on_with, is_over, play_until
from scripts.scenes.saga import in_phase, played_until
from tests.browser.support import downloaded
from tests.support import game_of
from tiltyard.core.match import Match
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.store.record_file import from_json


def test_a_saga_from_the_terminal_goes_on_in_a_phone_to_the_same_end(device, url):
    tab, begun = Tab(device(**PHONE)).open(url), played_until(in_phase("armourer", 1))
    go_on_with(tab, begun)
    wares = tab.page.locator(".list button")
    name = wares.nth(4).locator(".label").inner_text().split(",")[0]
    tab.tap("F").page.get_by_label("Search").press_sequentially(name)
    tab.settle().tap("enter")
    assert wares.count() < 4
    assert name in wares.first.inner_text()

    play_until(tab, lambda: is_over(tab), "0", "6", "2", "enter")
    played = from_json(downloaded(tab.press("l"), "E").decode())
    assert len(played.moves) > len(begun.moves) + 10
    game = game_of(played)
    own = (step.move for step in Match(game).replay(played.moves) if step.mover == 0)
    match = Match(game, played.seed, {0: lambda _view, _rng: next(own), 1: gamblers})
    list(match.advance())
    assert match.outcome
    assert tuple(match.moves) == played.moves
