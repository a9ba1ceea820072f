import select
import socket
from pathlib import Path

import pytest

from tests.browser.support import stored_games, toasts
from tiltyard.frontends.web.site import server

_PICKLING = """
import html, pickle, unittest
from tiltyard import api

@api.positional
def bot(view):
    with open("notes.pickle", "wb") as notes:
        pickle.dump({"move": "strike" if "strike" in view.legal_moves else "rest"}, notes)
    print(html.escape("noted"), unittest.TestCase.__name__)
    with open("notes.pickle", "rb") as notes:
        return pickle.load(notes)["move"]
"""


@pytest.fixture
def workshop(tab):
    return tab.press("9")


def write_bot(tab, code):
    tab.page.get_by_label("bot.py").fill(code)
    return tab.settle()


@pytest.mark.thorough
def test_a_bot_that_pickles_to_a_file_is_tried(workshop):
    trial = write_bot(workshop, _PICKLING).tap("R").text
    assert "Won: 79 of 140" in trial
    assert "it chose “strike”" in trial
    assert "noted" in trial


def test_a_hung_bot_is_stopped_alone_and_its_game_goes_on_when_it_is_mended(workshop):
    engine = workshop.page.workers[0]
    endless = "def bot(view):\n    while view.round > 1: pass\n    return 'rest'"
    write_bot(workshop, endless).tap("F", "1", "1")
    assert "endless loop" in toasts(workshop)[0]
    assert workshop.page.get_by_label("bot.py").input_value() == endless
    assert stored_games(workshop)[0].moves == ("strike", "rest", "strike")
    assert (workshop.page.workers[0], len(workshop.page.frames)) == (engine, 1)
    write_bot(workshop, "def bot(view):\n    return 'rest'").tap("escape", "C")
    assert stored_games(workshop)[0].moves[:4] == ("strike", "rest", "strike", "rest")


def test_a_bot_reaches_neither_the_network_nor_the_saves(workshop, url, monkeypatch):
    workshop.press("Escape", "2", "1", "2", "Escape", "Escape", "9")
    (game,), asked = stored_games(workshop), []
    monkeypatch.setattr(server._Handler, "log_request", lambda one, *_: asked.append(one.path))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hosts = [f"http://127.0.0.1:{listener.getsockname()[1]}/leak-", f"{url}leak-"]
        code = Path(__file__).with_name("escaping_bot.py").read_text()
        write_bot(workshop, f"{code}\nHOSTS = {hosts}\nbegin(HOSTS)").tap("R")
        assert select.select([listener], [], [], 0)[0] == []
    assert [path for path in asked if "leak" in path] == []
    assert "got through: [] at line" in toasts(workshop)[0]
    assert stored_games(workshop) == [game]


def test_no_bot_runs_in_a_browser_that_ignores_the_policy(workshop, site):
    (page,) = site.glob("*/sandbox-*.html")
    body = page.read_text().replace("Content-Security-Policy", "ignored")
    workshop.page.route(
        f"**/{page.name}", lambda to: to.fulfill(body=body, content_type="text/html"), times=1
    )
    write_bot(workshop, "def bot(view):\n    return view.nothing")
    assert "sandbox could not be set up" in toasts(workshop.tap("R"))[0]
    assert "line 2 of bot.py" in toasts(workshop.tap("R"))[-1]
    workshop.errors.remove(next(one for one in workshop.errors if "does not hold" in one))
