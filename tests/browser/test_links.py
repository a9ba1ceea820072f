from scripts.browser import Tab
from scripts.browser_tour import is_over, play_until, take_up
from tests.browser.support import follow, stored_games, toasts
from tests.support import played, record_of
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.session.links import to_link

NAME = "<img src=x>"


def test_a_friend_watches_and_reviews_a_finished_game_or_takes_its_challenge(tab, device):
    fighters = [parse_fighter("4/2/2")._replace(name=NAME), parse_fighter("3/2/3")]
    take_up(tab, record_of("duel", 3, "quick", health=4)._replace(setup=to_setup(fighters)))
    play_until(tab, lambda: is_over(tab), "1")
    ending = tab.page.inner_text(".told")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    challenge = tab.press("l").page.get_by_label("A challenge").input_value()
    tab.page.get_by_role("button", name="copy").last.click()
    tab.page.get_by_text("Copied.").wait_for()

    friend = Tab(device()).open(tab.page.evaluate("navigator.clipboard.readText()"))
    assert friend.press("r").layout == "review"
    friend.press("Escape", "Enter", "+", "+", "+").choice("R").wait_for()
    assert friend.page.inner_text(".told") == ending
    assert NAME in ending
    assert stored_games(friend) == []
    play_until(
        follow(friend, challenge.partition("#")[2]).press("Enter"), lambda: is_over(friend), "1"
    )
    assert stored_games(friend)[0].moves == stored_games(tab)[0].moves
    assert friend.errors == []


def test_a_bad_link_is_explained_and_none_runs_a_bot(tab):
    tab.press("9").page.get_by_label("bot.py").fill("while True: pass")
    with_bot = record_of("duel", health=4)._replace(players=(HUMAN, "bot.py:bot"))
    for link, cause in [
        (to_link(GAMES, record_of("hero"))[:-9], "damaged"),
        ("A" * 9000, "longer"),
        (to_link(GAMES, with_bot), "never runs code"),
    ]:
        assert cause in toasts(follow(tab.settle(), link))[-1]
        assert tab.layout == "hall"
    finished = with_bot._replace(moves=played(with_bot)[0].moves)
    follow(tab, to_link(GAMES, finished)).press("Enter", "+", "+", "+").choice("R").wait_for()
    assert toasts(tab) == []


def test_the_page_runs_and_fetches_nothing_but_its_own_files(device, url):
    tab, asked = Tab(profile := device()), []
    profile.on("request", lambda request: asked.append(request.url))
    tab.open(url).page.evaluate(
        """() => {
            document.body.append(Object.assign(document.createElement("script"), {
                textContent: "window.hasRun = true",
            }));
        }"""
    )
    assert tab.page.evaluate("window.hasRun") is None
    assert "Content Security Policy" in tab.errors[0]
    assert len(asked) > 5
    assert all(one.startswith(url) for one in asked)
