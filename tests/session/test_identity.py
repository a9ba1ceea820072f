"""A game has one identity and an owner, in every tab, file and link."""

import json
from urllib.parse import quote

import pytest

from tests.browser.test_engine import worker  # noqa: F401 - The tests use it as a fixture.
from tests.release.stored import STORED
from tests.support import SAMPLES, game_of, played, record_of, saved
from tiltyard.core.errors import Refusal
from tiltyard.games import GAMES
from tiltyard.games.saga.session import highest_open_rung, new_saga
from tiltyard.session.history.gather import gather
from tiltyard.session.links import challenge, from_link, to_link
from tiltyard.session.records import replayed
from tiltyard.store.record_file import from_json, read_record, read_records, to_json
from tiltyard.store.saves import Saves

HERO, CONTINUE, HISTORY, LAB, WORKSHOP = ("2", "1"), "6", "7", "8", "9"


@pytest.fixture
def new_tab(request, monkeypatch):
    """Opens one more tab on the same storage."""
    seeds = iter(range(3, 99))
    monkeypatch.setattr("tiltyard.core.chance.fresh_seed", lambda: next(seeds))
    rows, open_tab = {}, request.getfixturevalue("worker")
    return lambda: open_tab(rows)


def on_show(tab):
    return tab.engine.shell.pages[-1].session.played


def reloaded(tab, new_tab):
    (again := new_tab()).send("go", json.loads(json.dumps(tab.reply["trail"])))
    return again


def listed(tab):
    tab.send("go", [])
    return (tab.choose(HISTORY)["table"] or {"rows": []})["rows"][1:]


def finished(name, **changes):
    return (record := record_of(name, **changes))._replace(moves=tuple(played(record)[0].moves))


def test_each_tab_keeps_its_own_line_of_one_game_and_all_tabs_agree_on_the_ids(new_tab):
    (first := new_tab()).choose(*HERO, "2")
    (second := new_tab()).choose(CONTINUE)
    first.choose("2", "2")
    second.choose("1")
    first.choose("2")
    assert on_show(first).identity != on_show(second).identity
    for tab in (first, second):
        assert on_show(reloaded(tab, new_tab)) == on_show(tab)
    assert listed(first) == listed(second) == listed(new_tab())
    assert len({row[0] for row in listed(first)}) == 2


def test_a_game_with_no_move_takes_no_row_but_outlasts_a_reload(new_tab):
    (tab := new_tab()).choose(*HERO)
    assert on_show(reloaded(tab, new_tab)) == on_show(tab)
    assert listed(tab) == []


def test_continue_opens_the_game_that_was_last_moved_in(new_tab):
    (tab := new_tab()).choose(*HERO, "2", "escape", "1", "2")
    last = on_show(tab)
    other = to_json(record_of("hero", 99)._replace(started=2**33)).encode()
    distractions = [
        lambda: tab.choose(*HERO),
        lambda: tab.choose(HISTORY, "down", "enter", "H"),
        lambda: tab.choose(LAB, "enter", "S", "S"),
        lambda: (tab.choose(HISTORY), tab.send("choose", "I", "a.json", upload=other)),
    ]
    for distract in distractions:
        tab.send("go", [])
        distract()
        tab.send("go", [])
        for one in (tab, new_tab()):
            one.choose(CONTINUE)
            assert on_show(one) == last
    assert len(listed(tab)) == 4


def test_todays_run_goes_on(new_tab, cli):
    (tab := new_tab()).choose("1", "2", "3")
    begun = on_show(tab)
    tab.choose("escape", "2")
    assert on_show(tab) == begun
    for _time in range(2):
        out = cli("campaign", "--rules", "saga", "--daily", typed="3").out
    assert "Game 1 goes on" in out


def test_the_history_reaches_old_games_and_deletes_one_for_every_tab(new_tab, monkeypatch):
    monkeypatch.setattr("tiltyard.session.history.gather._accuracy", lambda *_: None)
    (tab := new_tab()).choose(*HERO, "2")
    oldest, lost = on_show(tab), finished("hero")
    for number in range(55):
        tab.engine.shell.saves.add(lost._replace(started=number), "loss")
    assert len(listed(tab)) == 51
    assert len(tab.choose("M")["table"]["rows"][1:]) == 56
    other = new_tab()
    tab.choose("home", "D", "enter", "D", "G")
    other.choose(HISTORY, "M", "end", "enter")
    assert on_show(other) == oldest
    assert len(other.engine.shell.saves.latest(99)) == 55


def test_a_game_can_be_deleted_from_the_command_line(cli):
    cli("hero", typed="2")
    assert cli("history", "--delete", 1).out == "Game 1 is deleted.\n"
    assert "no saved game 1" in cli("history", "--delete", 1).err
    assert "No games yet" in cli("history").out


def test_a_friends_win_is_not_yours_but_your_own_link_is(new_tab):
    won = read_record(str(SAMPLES / "record-v2-saga.json"))
    link = to_link(GAMES, won)
    (tab := new_tab()).send("go", [{"link": link}])
    tab.choose("K")
    assert listed(tab)[0][4] == "won ~"
    saves = new_tab().engine.shell.saves
    found = gather(GAMES, 9)
    assert (highest_open_rung(GAMES["saga"], saves), found.scores, found.best_runs) == (1, [], [])
    tab.choose("D", "G")
    tab.send("choose", "I", "mine.json", upload=to_json(won).encode())
    tab.send("go", [{"link": link}])
    tab.choose("K")
    assert [row[4] for row in listed(tab)] == ["won"]
    assert highest_open_rung(GAMES["saga"], tab.engine.shell.saves) == 2


@pytest.mark.parametrize(
    ("keys", "requests"),
    [
        (["3", "R"], [("nudge", 0, 1), ("fill", 4, "Ann"), ("nudge", 8, 1)]),
        ([LAB, "R", "S", "down"], []),
        ([WORKSHOP], [("nudge", 1, 1), ("nudge", 2, -1)]),
    ],
    ids=["builder", "lab", "workshop"],
)
def test_a_reload_keeps_what_was_set_on_a_page(new_tab, keys, requests):
    (tab := new_tab()).choose(*keys)
    for request in requests:
        tab.send(*request)
    before, after = tab.reply["screen"], reloaded(tab, new_tab).reply["screen"]
    for part in ("subtitle", "fields", "grid"):
        assert after.get(part) == before.get(part)
    assert not before.get("grid") or after["cursor"] == before["cursor"]


def test_a_reload_returns_to_the_history_after_a_game_is_deleted(new_tab):
    (tab := new_tab()).choose(*HERO, "2", "escape", "1", "2", "escape", "escape")
    before = tab.choose(HISTORY, "D", "G")
    assert len(before["table"]["rows"][1:]) == 1
    assert reloaded(tab, new_tab).reply["screen"]["table"] == before["table"]


def test_the_coach_stays_as_he_was_left(new_tab, cli):
    def is_coached():
        return tab.reply["trail"][-1]["coach"]

    (tab := new_tab()).engine.shell.play(record_of("duel", health=1), coached=True)
    tab.choose("4", "escape", CONTINUE)
    assert is_coached()
    tab.choose("H", "escape", CONTINUE)
    assert not is_coached()
    tab.choose("H")
    while not tab.engine.shell.pages[-1].match.outcome:
        tab.choose("4")
    tab.choose("N")
    assert is_coached()
    cli("duel", "4/2/2:human", "2/4/2", "--rules", "quick", "--coach", typed="4")
    shown = ["Coach" in cli("resume", *more).out for more in ([], ["--no-coach"], [])]
    assert shown == [True, False, False]


def test_a_key_in_an_outdated_workshop_wipes_nothing(new_tab):
    first, second = new_tab(), new_tab()
    stale = [tab.choose(WORKSHOP)["fields"][0]["value"] for tab in (first, second)][1]
    first.send("fill", 0, "mine")
    for typed in ("x", "xy"):
        second.send("fill", 0, stale + typed)
    second.choose("end")
    assert second.reply["download"]["text"] == stale + "xy"
    for screen in (second.choose("home"), new_tab().choose(WORKSHOP)):
        assert screen["fields"][0]["value"] == "mine"


@pytest.mark.parametrize(
    ("command", "typed", "last_shown"),
    [
        (["cards"], "1 10", "deal"),
        (["duel", "4/2/2:human", "2/4/2:human"], "4 4 1", "rest"),
        (["duel", "4/2/2:berserker", "2/4/2:human"], "4", "rest"),
    ],
)
def test_a_file_stops_before_a_hidden_move_and_a_backup_keeps_it(
    cli, file, command, typed, last_shown
):
    cli(*command, "--seed", 3, typed=typed)
    alone, backup = cli("export", 1).out, cli("export", "--all").out
    for moves in (json.loads(alone)["moves"], json.loads(backup)["games"][0]["moves"]):
        assert (moves, moves[-1].split()[0]) == (list(saved().moves[:-1]), last_shown)
    assert read_records(file(backup)) == [saved()]
    assert "Here already: 1" in cli("import", file(alone)).out


def test_a_backup_as_large_as_a_thousand_old_runs_can_be_imported(cli, file):
    run = record_of("hero")._replace(setup={"content": "x" * 2**20})
    with Saves() as saves, saves.transaction():
        for number in range(20):
            saves.add(run._replace(started=number))
    backup = cli("export", "--all").out
    assert len(backup) > 16 * 2**20
    assert "Here already: 20" in cli("import", file(backup)).out


def test_an_empty_upload_is_explained(new_tab):
    (tab := new_tab()).choose(HISTORY)
    assert "the file is empty" in tab.send("choose", "I", "a.json", upload=b"")["warnings"][0]


@pytest.mark.parametrize("name", ["hero", "duel", "cards", "saga"])
def test_a_link_is_short_and_holds_its_game_however_it_was_encoded(name):
    for preset in GAMES[name].game().presets:
        record = finished(name, preset=preset)._replace(seed=2**32 - 1)
        link = to_link(GAMES, record)
        assert (len(to_link(GAMES, challenge(record))) < 130, len(link) < 1400) == (True, True)
        encoded = "".join(f"%{ord(letter):02X}" for letter in link)
        for form in (link, encoded, quote(encoded)):
            assert to_json(from_link(GAMES, form)) == to_json(record)


def test_a_link_whose_moves_would_now_read_otherwise_is_refused(monkeypatch):
    link = to_link(GAMES, record_of("duel")._replace(moves=("half", "rest")))
    monkeypatch.setattr(type(game_of(record_of("duel"))), "choices", lambda *_: ("rest", "strike"))
    with pytest.raises(Refusal):
        from_link(GAMES, link)


@pytest.mark.parametrize("name", [name for name in STORED if name.startswith("2: saga")])
def test_a_run_that_holds_all_its_content_gets_a_short_link_too(name):
    old = from_json(json.dumps(STORED[name].record))
    link = to_link(GAMES, old)
    assert len(link) < 1400
    new = from_link(GAMES, link)
    assert replayed(GAMES, new).transcript() == replayed(GAMES, old).transcript()


def test_a_retrys_challenge_gives_the_same_fight(new_tab):
    first = finished("duel", health=9)
    retry = first._replace(moves=first.moves[:2], seed=77, retried_at=2)
    (tab := new_tab()).engine.shell.play(retry)
    tab.choose(*"244")
    mine = on_show(tab)
    (friend := new_tab()).send("go", [{"link": to_link(GAMES, challenge(mine))}])
    friend.choose("enter", *"244")
    assert on_show(friend).moves == mine.moves


def test_the_daily_results_line_links_to_that_run(new_tab):
    daily = new_saga(GAMES["saga"], daily=True)
    (tab := new_tab()).engine.shell.share(daily._replace(moves=tuple(played(daily)[0].moves)), True)
    boast = tab.send("poll")["screen"]["scene"][0]
    opened = from_link(GAMES, boast["link"])
    assert (opened.seed, opened.setup, opened.moves) == (daily.seed, daily.setup, ())


def test_a_friends_run_is_not_offered_as_your_result(new_tab):
    (tab := new_tab()).engine.shell.share(finished("saga")._replace(shared=True), True)
    offers = tab.send("poll")["screen"]["scene"]
    assert [one["name"] for one in offers] == ["A challenge", "This game"]


def test_the_samples_of_version_2_open():
    won = read_record(str(SAMPLES / "record-v2-saga.json"))
    assert replayed(GAMES, won).match.outcome.result == "win"
    assert from_link(GAMES, (SAMPLES / "link-v2.txt").read_text().strip()) == won
    _won, cards = read_records(str(SAMPLES / "collection-v2.json"))
    assert (cards.moves[-1], cards.branch, cards.shared) == ("deal RRS", "0a1b2c3d", True)
    assert from_json(to_json(cards)) == cards
