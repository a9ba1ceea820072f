"""The rows that the second release stored in a browser, and the links that it made."""

import json

import pytest

from tests.browser.test_engine import worker  # noqa: F401 - The tests use it as a fixture.
from tests.release.observe import assert_holds, assert_same_record, facts_of
from tests.release.stored import STORED, unpacked
from tiltyard.games import GAMES
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.session.browser import Browser, kept_file
from tiltyard.session.links import from_link
from tiltyard.store.record_file import to_json

ROWS = json.loads(unpacked("browser-rows.json"))
LINKS = json.loads(unpacked("links.json"))
FILES = {row["file"]: row["text"] for row in map(json.loads, ROWS.values()) if "file" in row}
GAMES_IN_ROWS = [
    STORED[f"2: {name}"]
    for name in (
        "saga won",
        "saga of own content at the armourer",
        "saga unfinished: duel",
        "campaign won",
        "campaign unfinished: town",
        "duel of two people, with a move hidden",
        "hero coached",
    )
]


@pytest.fixture
def new_tab(request):
    """Opens one more tab on the same storage."""
    rows, open_tab = dict(ROWS), request.getfixturevalue("worker")
    return lambda: open_tab(rows)


def games_of(tab):
    """Each game's ID, record and result, by its seed."""
    saves = tab.engine.shell.saves
    listed = saves.latest(100)
    assert len(listed) == len(GAMES_IN_ROWS)
    return {one.head.seed: (one.id, saves.load(one.id), one.result) for one in listed}


def as_fields(record):
    return json.loads(to_json(record))


def test_the_rows_keep_their_games_settings_kits_bot_and_tips(new_tab):
    for _visit in ("the first", "one after whatever the first has stored"):
        tab = new_tab()
        assert tab.reply["warnings"] == []
        found = games_of(tab)
        for game in GAMES_IN_ROWS:
            _id, record, result = found[game.record["seed"]]
            assert_same_record(as_fields(record), game.record)
            assert result == game.facts["result"]
        chosen = {"language": "ru", "theme": "light", "animation": False, "obvious_turns": "play"}
        assert_holds(tab.reply["settings"], chosen)
        for name in ("kit.csv", "spare.csv", "bot.py"):
            assert kept_file(name).read_bytes() == FILES[name].encode()
        assert read_kit(str(kept_file("kit.csv"))).knight.stats[:4] == (50, 22.5, 10, 30)
        tips = dict.fromkeys([*FILES["tips.txt"].split(), "new"], "")
        assert Browser().new_tip(tips)[0] == "new"


@pytest.mark.parametrize(
    "game",
    [game for game in GAMES_IN_ROWS if not game.facts["result"]],
    ids=lambda game: f"{game.record['game']} {game.id}",
)
def test_a_game_in_the_rows_goes_on_and_is_stored(new_tab, game):
    tab, saved = new_tab(), len(game.record["moves"])
    game_id, record, _result = games_of(tab)[game.record["seed"]]
    tab.engine.shell.play(record, game_id=game_id)
    tab.send("poll")
    tab.engine.shell.pages[-1].make(game.all_moves[saved])
    assert tab.send("poll")["warnings"] == []
    _id, record, _result = games_of(new_tab())[game.record["seed"]]
    assert list(record.moves[: saved + 1]) == game.all_moves[: saved + 1]


def opened(tab, link):
    reply = tab.send("go", [{"link": link}])
    assert (reply["warnings"], len(reply["trail"])) == ([], 1)
    return as_fields(from_link(GAMES, link))


@pytest.mark.parametrize("name", LINKS["finished"])
def test_a_link_holds_its_finished_game(new_tab, name):
    record, game = opened(new_tab(), LINKS["finished"][name]), STORED[f"2: {name}"]
    assert_same_record(record, game.record)
    assert_holds(facts_of(record), game.facts)


@pytest.mark.parametrize("name", LINKS["challenges"])
def test_a_challenge_holds_the_terms_of_its_game(new_tab, name):
    record, game = opened(new_tab(), LINKS["challenges"][name]), STORED[f"2: {name}"]
    assert_same_record(record, game.record | {"moves": [], "started": 0})
    assert_holds(facts_of(record | {"moves": game.all_moves}), game.facts)
