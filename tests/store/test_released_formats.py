"""A sample of each stored format's every version. They must open for ever: never regenerate one."""

import json
import shutil

import pytest

from tests.release.observe import CORPUS, assert_holds, assert_same_record, exported, facts_of
from tests.release.stored import STORED
from tests.support import SAMPLES
from tiltyard.classroom.report.title_page import read_title_page
from tiltyard.classroom.tournament.roster import read_roster
from tiltyard.core.errors import Refusal
from tiltyard.games import GAMES
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.saga.files.content_file import read_edition
from tiltyard.i18n.language import explain
from tiltyard.session.rules_source import rules_from
from tiltyard.store.settings import load_settings

SECOND = SAMPLES / "release-2"
FIRST_GAMES = ("hero", "duel", "cards")
ENDINGS = {
    "hero": ("loss", "slain"),
    "duel": ("loss", "knockout"),
    "cards": ("loss", "soul"),
    "campaign": ("win", "cursed"),
    "saga": ("win", "crowned"),
}
CLASS = [("Ёлкина Анна", (3, 3, 2)), ("Петров Борис", (2, 4, 2)), ("Сидорова Вера", None)]


def record_v1(game):
    return json.loads((SAMPLES / f"record-v1-{game}.json").read_bytes())


@pytest.mark.parametrize("game", ENDINGS)
def test_record_v1(cli, game):
    assert cli("replay", SAMPLES / f"record-v1-{game}.json").status == 0
    facts = facts_of(record_v1(game))
    assert (facts["result"], facts["ending"]) == ENDINGS[game]


def test_saves_v1(cli, home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1.sqlite3", home / "games.sqlite3")
    for game_id, game in enumerate(FIRST_GAMES, start=1):
        assert_same_record(exported(game_id), record_v1(game))
    before = exported(5)["moves"]
    assert cli("resume", typed="1").status == 0
    after = exported(5)["moves"]
    assert after[: len(before)] == before != after


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_rules_v1(game):
    assert (
        rules_from(GAMES[game], str(SAMPLES / f"rules-v1-{game}.toml"))
        == GAMES[game].game().presets["classic"]
    )


def test_rules_v1_with_the_keys_that_the_statement_lacks():
    rules = rules_from(GAMES["duel"], str(SAMPLES / "rules-v1-duel-moves.toml"))
    assert (rules.clash_chance, rules.strike_miss, rules.half_miss) == (0.03, 0.2, 0.1)
    assert (rules.strike_pierce, rules.block_riposte) == (0.5, 0.25)
    assert dict(rules.build_health) == {"4/2/2": 9, "2/4/2": 15}


@pytest.mark.parametrize("path", [SAMPLES / "kit-v1.csv", CORPUS / "kit.csv"])
def test_kit_v1(path):
    assert read_kit(str(path)).knight.stats[:4] == (215, 152.5, 35, 100)


def test_settings_v1(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-v1.json", home / "settings.json")
    assert load_settings().language == "ru"


def students_in(name):
    return read_roster(str(SECOND / name), DuelRules()).students


def test_a_roster_as_excel_saves_it():
    students = students_in("roster.csv")
    assert [(one.name, one.build) for one in students] == CLASS
    assert [one.bot for one in students] == ["anna/bot.py:fighter", "run:node boris/bot.js", ""]


def test_a_date_with_two_readings_gives_the_same_build_or_an_error_that_names_it():
    try:
        found = [(one.name, one.build) for one in students_in("roster-dated.csv")]
    except Refusal as refusal:
        found = explain(refusal)
    assert found == [*CLASS, ("Фёдоров Глеб", (4, 2, 2))] or "04.02.2002" in found


def test_a_title_page_as_notepad_saves_it():
    written = {
        "institution": "Политехнический колледж № 5",
        "department": "Кафедра информатики",
        "subject": "Основы программирования",
        "topic": "Поединок: 100% честных боёв",
        "student": "Ёлкина А. Б.",
        "group": "ИС-21",
        "supervisor": "доц. Петров В. Г.",
        "city": "Тверь",
        "year": "2026",
    }
    assert_holds(read_title_page(str(SECOND / "title.txt"))._asdict(), written)


def test_saga_content_keeps_all_that_its_author_wrote():
    """What the file leaves unsaid comes from the built-in content, which may change."""
    edition = read_edition(str(SECOND / "saga-content.toml"))
    found = {"content": edition.figures, "words": edition.as_setup()["words"]}
    stored = STORED["2: saga of own content"].record["setup"]
    written = {
        "rules": {"gold": 70, "stake": 15},
        "items": {"ladle": stored["content"]["items"]["ladle"]},
        "champions": {"gog": {"effects": {"health": 20}}},
        "events": {"ferry": stored["content"]["events"]["ferry"]},
    }
    assert_holds(found, {"content": written, "words": stored["words"]})
    assert "saddle" not in found["content"]["items"]
