import pytest

from scripts.browser import PHONE, Tab
from scripts.browser_tour import is_over, play_until, take_up
from tests.browser.support import downloaded, reload, stored_games, travel, upload
from tests.support import SAMPLES, game_of, record_of
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.session.links import to_link
from tiltyard.session.opponents import opponent
from tiltyard.store.record_file import from_json


def in_the_terminal(record):
    """The moves that this Python makes of the same seed and the person's moves."""
    game = game_of(record)
    own = (step.move for step in Match(game).replay(record.moves) if step.mover == 0)
    players = {
        seat: (lambda _view, _rng: next(own))
        if name == HUMAN
        else opponent(GAMES[record.game], name, game)
        for seat, name in enumerate(record.players)
    }
    match = Match(game, record.seed, players)
    list(match.advance())
    return tuple(match.moves)


GAMES_TO_PLAY = [
    pytest.param(record_of("hero", 5, "siege"), ["2"], marks=pytest.mark.thorough),
    (record_of("duel", 6, "quick")._replace(players=(HUMAN, "perfect")), ["2", "4"]),
    pytest.param(
        record_of("cards", 7, chips=20)._replace(players=(HUMAN, "master")),
        ["1", "enter"],
        marks=pytest.mark.thorough,
    ),
]


@pytest.mark.parametrize(
    ("record", "liked"), GAMES_TO_PLAY, ids=lambda one: getattr(one, "game", "")
)
def test_a_coached_game_is_played_to_its_end_as_in_the_terminal(tab, record, liked):
    take_up(tab, record)
    advised = set()

    def note_advice():
        advised.update(tab.page.locator(".advised").all_inner_texts())
        return is_over(tab)

    play_until(tab.press("h"), note_advice, *liked)
    assert len(advised) > 3
    played = from_json(downloaded(tab.press("l"), "E").decode())
    assert len(played.moves) > 15
    assert played.moves == in_the_terminal(played)
    if GAMES[record.game].is_reviewed:
        assert tab.press("Escape", "r").layout == "review"
        tab.page.locator(".plot input").click(position={"x": 1, "y": 9})
        assert "Decision 1," in tab.settle().text
        assert not is_over(tab.press("r"))
        while len(stored_games(tab)) == 1:  # A retry is saved from its first new move.
            tab.press(tab.answers()[0].replace("enter", "Enter"))
        assert [one.retried_at is None for one in stored_games(tab)] == [True, False]


def test_two_people_fight_by_touch_and_neither_sees_the_others_move(device, url):
    tab = Tab(device(**PHONE)).open(url).tap("3")
    second = tab.page.get_by_role("group", name="The second fighter")
    while "a person" not in second.inner_text():
        second.get_by_role("button", name="Played by: less").tap()
        tab.settle()
    second.get_by_label("Name").press_sequentially("<b>Ro</b>")
    seen = tab.settle().tap("enter", "1", "enter").page.inner_text(".scene")
    assert "▶ <b>Ro</b>" in seen
    assert tab.tap("escape", "enter", "3", "enter").page.inner_text(".scene") == seen
    play_until(tab, lambda: is_over(tab), "1")
    assert "wins!" in tab.text
    assert tab.errors == []


@pytest.mark.thorough
def test_a_cell_of_the_heat_map_opens_a_fight_to_watch(tab):
    tab.press("8", "ArrowRight", "ArrowUp")
    for _click in range(2):
        tab.page.locator('[data-cursor="16"]').click()
        tab.settle()
    tab.press("+", "+", "+")
    tab.choice("N").wait_for()
    assert "perfect · 1/2/5" in tab.text
    assert "perfect · 5/1/2" in tab.text


def test_a_kit_goes_in_and_out_and_is_kept(tab, cli, file):
    kit = (SAMPLES / "kit-v1.csv").read_bytes()
    assert upload(tab.press("5"), "I", "kit.csv", kit) == []
    count = tab.page.locator(".items .tile").count()
    assert "notes.csv" in upload(tab, "I", "notes.csv", b"a,b\n1,2\n")[0]
    tab.page.get_by_label("add: Bow").click()
    tab.settle().page.get_by_role("textbox", name="Cost").fill("7")
    tab.settle().tap("enter").page.locator(".items .tile").last.click()
    tab.settle().page.get_by_role("textbox", name="Cost").fill("12,5")
    tab.settle().tap("enter").page.locator(".items .tile").first.click()
    assert reload(tab.settle().tap("D", "G")).page.locator(".items .tile").count() == count
    assert "12.5" in cli("armoury", "--kit", file(downloaded(tab, "S")), typed="2").out


def test_back_forward_and_reload_return_to_the_same_place(tab):
    tab.press("2", "1", "2", "2")
    turn = tab.press("o", "Escape").text  # The numbers that have flown up do not come back.
    assert "Settings" in tab.press("o").text
    assert travel(tab, -1).text == turn
    assert "The siege" in travel(tab, -1).text
    assert travel(tab, 1).text == turn
    assert reload(tab).text == turn
    assert "The Bot Workshop" in travel(tab, -2).text
    assert len(stored_games(tab)) == 1


@pytest.mark.thorough
def test_a_long_solve_can_be_left(tab):
    record = record_of("duel", health=200)._replace(players=(HUMAN, "perfect"))
    tab.page.evaluate("link => { location.hash = link }", to_link(GAMES, record))
    tab.choice("enter").click()
    tab.page.wait_for_selector("[data-layout=waiting] progress")
    assert "A challenge" in tab.press("Escape").text
