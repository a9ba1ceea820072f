import json

import pytest

from tests.support import SAMPLES, saved
from tiltyard.store.record_file import read_record, to_json

COLLECTION = SAMPLES / "collection-v1.json"
DUEL = read_record(str(SAMPLES / "record-v1-duel.json"))


def test_all_games_go_out_as_they_came_in_and_are_not_doubled(cli):
    assert "added: 4." in cli("import", COLLECTION).out
    assert "added: 0. Brought up to date: 0. Here already: 4." in cli("import", COLLECTION).out
    assert json.loads(cli("export", "--all").out) == json.loads(COLLECTION.read_bytes()) | {
        "version": 2
    }


def test_a_game_that_went_on_is_updated_and_one_that_parted_is_added(cli, file):
    def imported(*moves):
        return cli("import", file(to_json(DUEL._replace(moves=moves)))).out

    imported("rest", "rest")
    assert "up to date: 1." in imported("rest", "rest", "block", "rest")
    assert "already: 1." in imported("rest")
    assert "added: 1." in imported("rest", "rest", "rest", "rest")
    assert (saved(1).moves[2], saved(2).moves[2]) == ("block", "rest")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole["games"][2].update(moves=["dance"]), "#3"),
        (lambda whole: whole["games"].append(7), "#5: this is not a Tiltyard record"),
        (lambda whole: whole.update(games=None), "'games' is missing"),
        (lambda whole: whole.update(version=3), "upgrade Tiltyard"),
    ],
)
def test_nothing_is_taken_from_a_damaged_file(cli, file, spoil, cause):
    spoil(whole := json.loads(COLLECTION.read_bytes()))
    ran = cli("import", file(json.dumps(whole)))
    assert (ran.status, cause in ran.err) == (2, True)
    assert json.loads(cli("export", "--all").out)["games"] == []


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_an_export_as_powershell_saves_it(cli, file, encoding):
    text = COLLECTION.read_text(encoding="utf-8").replace("\n", "\r\n")
    assert "added: 4." in cli("import", file(text.encode(encoding))).out
