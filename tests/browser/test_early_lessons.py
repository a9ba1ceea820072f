"""A newcomer plays the lessons while Python is still on its way."""

import gzip
import json
from urllib.parse import urlsplit

from scripts.browser import PHONE, Tab
from tests.browser.support import stored_games
from tiltyard.frontends.web.site.lessons import newcomer
from tiltyard.games import GAMES
from tiltyard.games.puzzle.files import lessons
from tiltyard.session.screen import Choose
from tiltyard.store.saves import Saves

_PYTHONS = ("pyodide", "python_stdlib", "tiltyard.xz")


def sent(site, addresses):
    """The bytes that a host with gzip sends for these addresses."""
    paths = (site.parent / urlsplit(one).path[1:] for one in set(addresses))
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)


def early(tab, *keys):
    for key in keys:
        tab.page.click(f"[data-key='{key}'][aria-disabled=false]")
    return tab


def test_lessons_are_played_without_python_and_stored_once_it_has_come(device, url, site):
    profile, held, asked = device(**PHONE, locale="ru"), [], []
    profile.route("**/*.wasm", lambda route: held.append(route))
    profile.on("request", lambda request: asked.append(request.url))
    first = Tab(profile)
    first.page.goto(url)
    early(first, "F").page.wait_for_selector(".plates")
    first.page.go_back()
    early(first, "F").page.wait_for_selector(".plates")  # Until then, 1 is a door of the hall.
    early(first, "1").page.wait_for_selector(".changes b")
    assert sent(site, (one for one in asked if not any(n in one for n in _PYTHONS))) < 400_000
    early(first, "2", "1").page.get_by_role("heading", name="Решено!").wait_for()
    early(first, "N").page.get_by_role("heading", name="урок 2").wait_for()
    early(first, "3").page.close()

    tab = Tab(profile)  # The first tab closed before Python came, and the next one goes on.
    with tab.page.expect_request("**/*.wasm"):
        tab.page.goto(url)
    tab.page.get_by_role("heading", name="урок 2").wait_for()
    shown = tab.page.inner_text(".plates")
    tab.choice("escape").click()
    early(tab, "C")
    held[-1].continue_()
    assert tab.settle().page.inner_text(".plates") == shown
    games = sorted(stored_games(tab), key=lambda one: one.setup["number"])
    assert [one.moves for one in games] == [("strike", "rest", "strike"), ("rest",)]
    assert tab.page.evaluate("localStorage['tiltyard early keys 1']") is None

    assert "Задачи" in tab.tap("escape").choice("C").inner_text()
    assert "Глава 1" in tab.press("1", "1", "2", "2", "1", "1").text
    assert sent(site, asked) < 5_300_000
    assert tab.errors == []


def test_every_lesson_has_a_tree_with_one_way_to_win(site):
    def wins(tree):
        onward = (one for one in tree["branches"].values() if isinstance(one, dict))
        return bool(tree["screen"]["ending"]) + sum(map(wins, onward))

    with Saves() as saves:
        assert len(GAMES["puzzle"].lessons(saves)) == len(lessons())
    trees = [json.loads(path.read_bytes()) for path in site.glob("*/lesson-*.json")]
    assert list(map(wins, trees)) == [1] * 2 * len(lessons())


def test_building_the_site_neither_reads_nor_changes_the_players_games(cli):
    cli("hero", "--seed", 1, typed="2 2")
    before = cli("export", "--all").out
    with newcomer(GAMES, "en") as shell:
        assert shell.pages[0].screen().scene[0].name == "The first lesson"
        for key in "F121":
            shell.handle(Choose(key))
    assert cli("export", "--all").out == before
