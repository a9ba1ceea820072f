"""The Python side of the browser edition, with a dictionary for its storage. It needs no Node."""

import json
import os
import random
from contextlib import chdir, closing
from itertools import islice
from pathlib import Path

import pytest

from scripts.scenes.saga import in_phase, played_until
from tests.support import SAMPLES, game_of, played, record_of
from tiltyard.bots import browser_sandbox
from tiltyard.core.errors import Refusal
from tiltyard.core.match import Match
from tiltyard.frontends.web.engine import Engine
from tiltyard.games import GAMES
from tiltyard.games.duel.bots import duel_strategy
from tiltyard.session import links
from tiltyard.solving import cache, prebuilt
from tiltyard.store.record_file import read_record


class Worker:
    """Does for the engine what client/worker/main.ts does."""

    def __init__(self, rows, folder):
        self.rows, self.folder, self.known = rows, str(folder), set()
        os.environ["TILTYARD_HOME"] = self.folder
        self.engine = Engine(GAMES, self, '{"language": "en"}')
        self.send("poll")

    def post(self, reply):
        self.reply = json.loads(reply)

    def call_confined(self, call, seconds):
        self.call = call

    def stop_confined(self):
        pass

    def answer(self):
        """The tests' own bots need no walls, so they run in this process."""
        with chdir(self.folder):
            return browser_sandbox.answer(self.call)

    def fetch(self, archive):
        return None  # The network is down.

    def to_bytes(self):
        return self.upload

    def send(self, *request, upload=None):
        os.environ["TILTYARD_HOME"] = self.folder
        added = {key: self.rows[key] for key in self.rows.keys() - self.known}
        self.engine.take_rows(json.dumps(added), json.dumps(list(self.known - self.rows.keys())))
        self.upload = upload
        self.engine.handle(json.dumps(request), None if upload is None else self)
        while self.engine.is_busy:
            if not self.engine.work():
                self.engine.take_answer("answered", self.answer())
        added, dropped = json.loads(self.engine.changes())
        self.rows |= added
        for key in dropped:
            del self.rows[key]
        self.known = set(self.rows)
        self.engine.mark_stored(True)
        self.engine.reply()
        return self.reply

    def choose(self, *keys):
        return [self.send("choose", key) for key in keys][-1]["screen"]


@pytest.fixture
def worker(monkeypatch, tmp_path_factory):
    for module, name in ((browser_sandbox, "current"), (prebuilt, "fetch"), (cache, "MAX_BYTES")):
        monkeypatch.setattr(module, name, getattr(module, name))  # The engine sets these.
    return lambda rows: Worker(rows, tmp_path_factory.mktemp("tab"))


def test_a_new_tab_follows_the_trail_to_the_same_screen(worker):
    first = worker(rows := {})
    first.choose("2", "1", "2", "2", "O")
    second = worker(rows)
    assert second.send("go", first.reply["trail"])["screen"] == first.reply["screen"]
    assert second.choose("escape")["scene"] == first.choose("escape")["scene"] != []


def test_a_basket_outlasts_a_reload_unless_another_tab_has_left_the_shop(worker):
    first = worker(rows := {})
    first.engine.shell.saves.add(played_until(in_phase("armourer")))
    choices = first.choose("C")["choices"]
    keys = {one["move"].split(" ")[0]: one["key"] for one in choices if not one["disabled_reason"]}
    basket, trail = first.choose(keys["buy"])["view"]["scene"]["basket"], first.reply["trail"]
    assert worker(rows).send("go", trail)["screen"]["view"]["scene"]["basket"] == basket != []

    first.choose(keys["buy"], keys["onward"])
    late = worker(rows).send("go", trail)
    assert late["screen"]["view"]["knight"] == first.reply["screen"]["view"]["knight"]


def test_a_trail_to_a_game_that_is_gone_ends_before_it(worker):
    first = worker({})
    variants = first.choose("2")
    first.choose("1")
    assert worker({}).send("go", first.reply["trail"])["screen"]["title"] == variants["title"]


def test_a_setting_reaches_the_other_tabs(worker):
    first, second = worker(rows := {}), worker(rows)
    first.choose("O", "1")
    assert second.send("poll")["settings"]["language"] == "ru"


def test_a_kit_that_is_replaced_can_be_brought_back(worker):
    tab, kit = worker({}), (SAMPLES / "kit-v1.csv").read_bytes()
    tab.choose("5", "S")
    assert tab.reply["download"]["text"].startswith("kind,")
    table = tab.send("choose", "I", "mine.csv", upload=kit)["screen"]["table"]
    assert tab.choose("N", "N")["table"] != table
    assert tab.choose("U")["table"] == table


@pytest.mark.parametrize("door", "1234579")
def test_any_offered_choice_can_be_made(worker, door):
    tab, rng, screens = worker({}), random.Random(door), set()
    files = [(SAMPLES / name).read_bytes() for name in ("kit-v1.csv", "record-v1-cards.json")]
    for _step in range(120):
        choices = tab.reply["screen"]["choices"] if tab.reply["trail"] else [{"key": door}]
        choice = rng.choice([one for one in choices if one["key"] not in ("H", "R", "O")])
        if choice.get("takes_file"):
            tab.send("choose", choice["key"], "file", upload=rng.choice(files))
        else:
            tab.choose(choice["key"])
        screens.add(json.dumps(tab.reply["screen"]))
    assert len(screens) > 3


def test_a_forced_choice_waits_on_show(worker):
    tab, won = worker({}), read_record(str(SAMPLES / "record-v1-saga.json"))
    tab.engine.shell.play(won._replace(moves=won.moves[: won.moves.index("town")]))
    screen = tab.send("poll")["screen"]
    able = [one["label"] for one in screen["choices"] if not one["disabled_reason"]]
    assert able[:2] == ["Little Puddle", "onward"]  # The only way can be taken by its own key.


def test_rows_v1(worker):
    rows = json.loads((SAMPLES / "browser-rows-v1.json").read_text(encoding="utf-8"))
    tab = worker(rows)
    assert (tab.reply["warnings"], tab.reply["settings"]["theme"]) == ([], "light")
    assert tab.engine.shell.saves.load(1) == read_record(str(SAMPLES / "record-v1-duel.json"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"version": 2}', "upgrade Tiltyard"),
        ("[]", "not a Tiltyard record"),
        ('{"version": 1, "touched": 0, "result": null, "record": "{"}', "damaged"),
    ],
)
def test_a_row_that_cannot_be_read_is_reported_once_and_kept(worker, row, cause):
    tab = worker(rows := {"1-a": row})
    (warning,) = tab.reply["warnings"]
    assert cause in warning
    tab.choose("2", "1", "2")
    assert (tab.reply["warnings"], rows["1-a"]) == ([], row)


def test_only_the_products_files_are_stored_and_any_bytes_in_them_are_kept(worker):
    stray = json.dumps({"version": 1, "file": "notes.txt", "text": "An earlier bot wrote this."})
    first = worker(rows := {"1-a": stray})
    for name in ("table.pickle", "spare.csv"):
        Path(first.folder, name).write_bytes(b"\x80\xff")
    first.send("poll")
    second = worker(rows)
    assert (second.reply["warnings"], rows["1-a"], len(rows)) == ([], stray, 2)
    assert Path(second.folder, "spare.csv").read_bytes() == b"\x80\xff"


def test_a_fight_with_the_bot_resumes_in_a_new_tab_and_goes_as_in_the_terminal(worker):
    code = "import random\ndef bot(view):\n return {random.choice(view.legal_moves): 1, 'rest': 1}"
    first = worker(rows := {})
    first.choose("9")
    first.send("fill", 0, code)
    first.choose("F", *"444")
    second = worker(rows)
    second.choose("6", *"44444")
    record = second.engine.shell.saves.load(1)
    browser_sandbox.current = None
    with closing(duel_strategy(os.path.join(second.folder, "bot.py:bot"))) as bot:
        match = Match(game_of(record), record.seed, {0: lambda _view, _rng: "rest", 1: bot})
        moves = tuple(step.move for step in islice(match.advance(), len(record.moves)))
    assert record.moves == moves
    assert len(moves) >= 10


@pytest.mark.parametrize(
    ("forged", "told"),
    [
        ("[", "broke the Python"),
        ("[[" + "[" * 50 + "]" * 50 + ', null], ""]', "broke the Python"),
        ('[[[], null], ""]', "broke the Python"),
        ('[[[{"rest": 1}], null], 7]', "broke the Python"),
        ('[[[{"coin 1": 1}], null], ""]', "the legal moves are"),
        ('[[[], ["{line.__class__}", {}]], ""]', "broke the Python"),
        ('[[[], ["it raised {error}", {"error": "{a}"}]], "' + "[" * 50 + '"]', "raised {a}"),
    ],
)
def test_a_forged_answer_is_only_the_bots_fault(worker, forged, told):
    tab = worker({})
    tab.choose("9", "F")
    tab.answer = lambda: forged
    tab.choose("4")
    (warning,) = tab.reply["warnings"]
    assert told in warning


def test_link_v1():
    link = (SAMPLES / "link-v1.txt").read_text().strip()
    assert links.from_link(GAMES, link) == read_record(str(SAMPLES / "record-v1-duel.json"))


@pytest.mark.parametrize("game", ["hero", "duel", "cards", "campaign"])
def test_a_link_holds_a_whole_game_and_no_part_of_one_passes_for_it(game):
    record = record_of(game)
    record = record._replace(moves=tuple(played(record)[0].moves))
    link = links.to_link(GAMES, record)
    assert links.from_link(GAMES, link).moves == record.moves
    for length in range(0, len(link) - 1, 7):
        with pytest.raises(Refusal, match="damaged"):
            links.from_link(GAMES, link[:length])


def test_a_short_link_cannot_unpack_into_a_huge_game(monkeypatch):
    huge = record_of("duel")._replace(moves=("rest",) * 3000)
    link = links.to_link(GAMES, huge)
    monkeypatch.setattr(links, "_MAX_UNPACKED", 2000)
    assert links.to_link(GAMES, huge) is None
    with pytest.raises(Refusal, match="longer"):
        links.from_link(GAMES, link)
