"""A stored classic run goes on in plain text, and a new one cannot be started.

The release guard holds its rules to the runs that were stored.
"""

import pytest

from tests.release.stored import STORED
from tests.support import played, record_of
from tiltyard.games import GAMES
from tiltyard.games.retired_campaign import solver
from tiltyard.session.links import to_link
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.pages.sharing import LinkPage, SharePage
from tiltyard.session.records import replayed
from tiltyard.session.screen import Choose
from tiltyard.store.record_file import from_fields
from tiltyard.store.saves import Saves
from tiltyard.store.settings import Settings

pytestmark = pytest.mark.usefixtures("shared_solutions")

WON, IN_TOWN, IN_TAVERN = (
    from_fields(STORED[f"2: campaign {name}"].record)
    for name in ("won", "unfinished: town", "unfinished: tavern")
)
AT_A_BET = IN_TAVERN._replace(moves=IN_TAVERN.moves[:30])


def keys(page):
    return [one.key for one in page.screen().choices]


def test_a_stored_run_is_played_to_its_end_on_the_plain_page():
    shell = Navigator(GAMES, Settings(), pytest.fail)
    shell.handle(lambda shell: shell.play(IN_TOWN, coached=True))
    page = shell.pages[-1]
    while not page.match.outcome:
        assert ("H" in keys(page), page.screen().advice) == (False, None)
        shell.handle(Choose("enter" if "enter" in keys(page) else keys(page)[0]))
    assert any(line.text.startswith("Score: ") for line in page.screen().lines)
    assert {"N", "R"}.isdisjoint(keys(page))
    shell.shut_down()


def test_every_bet_in_the_tavern_is_reached_with_three_buttons():
    shell = Navigator(GAMES, Settings(), pytest.fail)
    shell.handle(lambda shell: shell.play(AT_A_BET))
    page = shell.pages[-1]
    legal, offered = page.match.view.legal_moves, []
    for _press in range(len(legal) + 1):
        _less, _more, bet = (one for one in page.screen().choices if one.place == "button")
        offered.append(bet.move)
        shell.handle(Choose("right"))
    assert offered == [*legal, "bet 19"]
    shell.handle(Choose("left"))
    shell.handle(Choose("enter"))
    assert page.match.moves[len(AT_A_BET.moves)] == "bet 18"
    shell.shut_down()


def test_each_choice_says_what_it_costs_and_brings(cli):
    record = record_of("campaign", 1)
    moves = ("strength 3", "agility 3", "sight goblin goose")
    with Saves() as saves:
        saves.add(record._replace(moves=moves))
    out = cli("resume", typed="3").out
    assert "1. The Tax-Gathering Goblin — lives -12 (36% to dodge: -6), gold +14, days -1" in out
    assert "3. Flee — days -1, gold -6" in out
    assert "Days: 22 (9 spare)" in out


def test_a_finished_run_can_be_shared_but_not_as_a_challenge():
    shell = Navigator(GAMES, Settings(), pytest.fail)
    assert "N" not in keys(LinkPage(shell, GAMES, to_link(GAMES, WON)))
    result, whole = SharePage(shell, GAMES, WON, True, None).draw().scene
    assert (result.link, result.about[-8:], whole.name) == ("", "Victory!", "This game")


def test_a_run_cannot_be_retried(cli):
    match, _steps = played(record := record_of("campaign"))
    with Saves() as saves:
        saves.add(record._replace(moves=tuple(match.moves)), match.outcome.result)
    assert "no coach" in cli("review", 1, "--retry", 1).err


def test_the_champion_is_solved_when_met_with_progress_on_screen(monkeypatch):
    steps, tasks = replayed(GAMES, WON).steps, []
    final = next(one for one in steps if one.before.run.chapter == 2 and one.before.duel)
    monkeypatch.setattr(solver, "_solved", {})
    shell = Navigator(GAMES, Settings(), pytest.fail, tasks.append)
    shell.play(WON._replace(moves=WON.moves[: final.number]))
    while tasks:
        tasks.pop().run()
        shell.handle(None)
    shell.handle(Choose("4"))
    page = shell.pages[-1]
    assert (bool(page.screen().progress), len(tasks), solver._solved) == (True, 1, {})
    tasks.pop().run()
    shell.handle(None)
    assert (page.screen().progress, page.session.is_persons_turn) == (None, True)
    shell.shut_down()
