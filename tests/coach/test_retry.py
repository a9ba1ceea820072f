"""A retry's verdict comes from the game's steps, and either of two people can have one."""

import pytest

from tests.support import played, record_of, saved
from tiltyard.games import GAMES
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings

pytestmark = pytest.mark.usefixtures("shared_solutions")
TWO = ("duel", "3/3/2:human", "4/2/2:human", "--rules", "quick", "--seed", 1)


@pytest.mark.parametrize("side", [1, 2])
def test_two_people_hear_their_verdicts_once_the_round_is_revealed(cli, side):
    cli(*TWO, typed="2 2 4 " * 99)
    assert f"review 1 --side {3 - side}" in cli("review", 1, "--side", side).out
    assert "This time" not in cli("review", 1, "--side", side, "--retry", 1, typed="3").out
    assert saved(2).moves == ("block",)
    for typed in ("4", ""):  # The second is a resume after the verdict.
        out = cli("resume", 2, typed=typed).out
        assert out.count("Side 1. This time you chose “block”") == 1
        assert out.count("Side 2. This time you chose “rest”") == 1
    assert cli("resume", 2, typed="4 4 4 4").out.count("Side 1. This time") == 1
    assert "This time" not in cli("resume", 2).out


def test_the_second_player_reviews_and_retries_and_a_reload_keeps_the_verdict(cli):
    cli(*TWO, typed="2 2 4 " * 99)
    shell = Navigator(GAMES, Settings(), lambda refusal: pytest.fail(str(refusal)))

    def after(request):
        shell.handle(request)
        return shell.pages[-1].screen()

    assert "side 1" in after(lambda one: one.review(saved(1))).title
    assert "side 2" in after(Choose("T")).title
    after(Choose("home"))
    after(Choose("R"))
    for move in ("block", "rest"):
        assert "Choose again" in after(None).advice.reason
        after(lambda _shell, move=move: shell.pages[-1].make(move))
    verdict = after(None).advice.reason
    assert "Side 2. This time you chose “rest”" in verdict
    after(lambda one: one.to_hall())
    assert after(lambda one: one.resume(2)).advice.reason == verdict
    shell.shut_down()


def test_a_retried_game_can_be_watched():
    record = record_of("hero", 3)
    record = record._replace(moves=tuple(played(record)[0].moves), retried_at=3)
    shell = Navigator(GAMES, Settings(), pytest.fail)
    shell.handle(lambda one: one.replay(record))
    screen = shell.pages[-1].screen()
    assert ("a second try" in screen.title, screen.advice) == (True, None)
