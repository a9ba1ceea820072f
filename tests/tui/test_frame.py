"""What holds on every screen, tried on the hall, Hero, the history and the review."""

import asyncio
import json
import re

import pexpect
import pytest

from scripts.scenes import hero as scenes
from scripts.scenes.stage import all_scenes, playing
from tests.support import saved, terminal
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.hall import HallPage

pytestmark = pytest.mark.usefixtures("shared_solutions")

ENTERS, LEAVES = "\x1b[?1049h", "\x1b[?1049l"  # the terminal's alternate screen


def run(script, **options):
    async def whole():
        async with playing(**options) as player:
            await script(player)

    asyncio.run(whole())


@pytest.mark.parametrize("keys", [("2", "1"), ("3", "enter"), ("4", "1"), ("enter", "enter")])
def test_a_newcomer_is_playing_within_three_keys(keys):
    async def script(player):
        await player.press(*keys)
        assert isinstance(player.page, GamePage)
        assert player.page.session.is_persons_turn

    run(script)


def test_hero_by_keys_to_its_end_then_the_review_and_a_retry():
    async def script(player):
        await scenes.review(player)
        decision = int(re.search(r"Decision (\d+), .*\(mistake\)", player.text)[1])
        await player.press("right")
        assert f"Decision {decision + 1}," in player.text
        await player.press("left", "r", "2")

    run(script)
    first, retry = saved(1), saved(2)
    assert (first.moves[retry.retried_at], retry.moves[retry.retried_at]) == ("fight", "flee")


def test_hero_by_mouse_alone():
    async def script(player):
        await player.click("Hero and Monsters")
        await player.click("The open road")
        while not player.page.match.outcome:
            await player.click("1 attack" if "1 attack" in player.text else "1 take")
        await player.click("review the game")
        await player.click("█")
        assert "Decision 1," in player.text
        await player.click("Esc back")
        await player.click("to the hall")
        await player.click("History")
        await player.click("classic")
        assert "Review: Hero" in player.text

    run(script)


def test_the_russian_layout_and_the_coach_key():
    async def script(player):
        await scenes.begin(player)
        await player.press("р")
        assert "Coach: your chance to win" in player.text
        await player.press("Р")
        assert "Coach:" not in player.text
        await player.press(",")
        assert "The rules" in player.text
        await player.press("й", "щ")
        assert "Theme: dark" in player.text

    run(script)
    assert saved().coached


def test_settings_apply_in_mid_game_and_are_remembered(home, cli):
    async def script(player):
        await scenes.begin(player)
        await player.press("o", "1", "2", "3", "escape")
        assert "Герой и чудовища" in player.text
        assert not re.search("[a-z]{4}", player.text)
        assert player.app.theme == "light"

    run(script)
    stored = json.loads((home / "settings.json").read_text())
    assert stored == {"language": "ru", "theme": "light", "animation": True, "version": 1}
    assert "Условия" in cli("history").out


@pytest.mark.parametrize("interrupt", [lambda p: p.press("1"), lambda p: p.click("The knight")])
def test_a_key_or_click_skips_an_animation_and_is_no_move(monkeypatch, interrupt):
    async def script(player):
        monkeypatch.setattr(player.app, "set_timer", lambda *_: None)  # Frames then never end.
        page = await scenes.begin(player, "classic", seed=1)  # begins with an apple
        moves = list(page.match.moves)
        assert player.app.frames
        await interrupt(player)
        assert (bool(player.app.frames), page.match.moves) == (False, moves)
        await player.press("2")
        assert page.match.moves[len(moves)] == "flee"

    run(script, animation=True)


def test_a_window_too_small_takes_no_moves():
    async def script(player):
        page = await scenes.begin(player)
        moves = list(page.match.moves)
        await player.pilot.resize_terminal(79, 24)
        await player.press("1")
        assert "must be at least 80 x 24" in player.text
        assert page.match.moves == moves

    run(script)


def test_a_game_begun_in_one_mode_goes_on_in_the_other(cli):
    cli("hero", "--seed", 3, typed="2 1 1 2 2 2")
    cli("hero", "--seed", 3, typed="2 1")

    async def script(player):
        await player.press("6", "1", "2")

    run(script)
    cli("resume", typed="2 2")
    assert saved(2).moves == saved(1).moves


def test_what_cannot_be_done_is_said_and_the_hall_stays(home):
    async def script(player):
        await player.press("6")
        assert "There is no unfinished game" in player.text
        home.mkdir(exist_ok=True)
        (home / "games.sqlite3").write_bytes(b"rubbish" * 99)
        await player.press("7")
        assert "damaged" in player.text
        assert isinstance(player.page, HallPage)

    run(script)


@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("\x11", 0)])
def test_quitting_restores_the_terminal_and_says_how_to_resume(keys, status):
    child = terminal("hero", "--tui", "--seed", "3")
    child.expect_exact(ENTERS)
    child.expect("walk past the sword")
    child.send("1")
    child.expect("You take the sword")
    child.send(keys)
    child.expect(pexpect.EOF)
    assert "To go on: tiltyard resume 1" in child.before.rpartition(LEAVES)[2]
    assert LEAVES in child.before
    assert child.getecho()
    child.close()
    assert child.exitstatus == status
    assert "take" in saved().moves


def test_a_crash_restores_the_terminal_and_loses_nothing(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from tiltyard.games.hero.text.narrator import HeroNarrator as N\n"
        "told = N.describe\n"
        "N.describe = lambda s, e, b: 1 / 0 if hasattr(e, 'taken') else told(s, e, b)\n"
    )
    child = terminal("hero", "--tui", "--seed", "3", PYTHONPATH=f"{tmp_path}:.")
    child.expect("walk past the sword")
    child.send("1")
    child.expect(pexpect.EOF)
    assert "ZeroDivisionError" in child.before.partition(LEAVES)[2]
    assert child.getecho()
    child.close()
    assert child.exitstatus == 1
    assert "take" in saved().moves


def test_the_bare_command_opens_the_hall_unless_plain_or_dumb():
    child = terminal()
    child.expect("The Lab")
    child.send("q")
    child.expect(pexpect.EOF)
    for child in (terminal("--plain"), terminal(TERM="dumb")):
        child.expect("Choose option:")
        assert ENTERS not in child.before
        child.close()


def test_in_a_pipe_tui_falls_back_to_lines(cli):
    ran = cli("hero", "--tui", "--seed", 3, typed="1")
    assert "needs a terminal" in ran.err
    assert "You take the sword" in ran.out


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 50)])
def test_the_reviews_totals_stay_a_table(size):
    async def script(player):
        await all_scenes()["duel-review"](player)
        assert re.search(r"│ Your opponent's errors +[-+][\d.]+% │", player.text)

    run(script, size=size)
