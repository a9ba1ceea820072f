"""A sample of each stored format's every version. They must open for ever: never regenerate one."""

import shutil

import pytest

from tests.support import SAMPLES, saved
from tiltyard.games import GAMES
from tiltyard.games.armoury.files.kit_file import read_kit
from tiltyard.session.rules_source import rules_from
from tiltyard.store.record_file import read_record

ENDINGS = {"hero": "Game over", "duel": "wins!", "cards": "Game over."}


@pytest.mark.parametrize("game", ENDINGS)
def test_record_v1(cli, game):
    assert ENDINGS[game] in cli("replay", SAMPLES / f"record-v1-{game}.json").out.splitlines()[-1]


def test_record_v1_of_a_campaign(cli):
    assert cli("replay", SAMPLES / "record-v1-campaign.json").out.endswith("Victory!\n")


def test_saves_v1(cli, home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1.sqlite3", home / "games.sqlite3")
    for game_id, game in enumerate(ENDINGS, start=1):
        assert saved(game_id) == read_record(str(SAMPLES / f"record-v1-{game}.json"))
    assert "Game 5 goes on" in cli("resume", typed="1").out


@pytest.mark.parametrize("game", ENDINGS)
def test_rules_v1(game):
    assert (
        rules_from(GAMES[game], str(SAMPLES / f"rules-v1-{game}.toml"), pytest.fail)
        == GAMES[game].game().presets["classic"]
    )


def test_rules_v1_with_the_keys_that_the_statement_lacks():
    rules = rules_from(GAMES["duel"], str(SAMPLES / "rules-v1-duel-moves.toml"), pytest.fail)
    assert (rules.clash_chance, rules.strike_miss, rules.half_miss) == (0.03, 0.2, 0.1)
    assert (rules.strike_pierce, rules.block_riposte) == (0.5, 0.25)
    assert dict(rules.build_health) == {"4/2/2": 9, "2/4/2": 15}


def test_kit_v1():
    assert read_kit(str(SAMPLES / "kit-v1.csv")).knight.stats[:4] == (215, 152.5, 35, 100)


def test_settings_v1(cli, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-v1.json", home / "settings.json")
    assert "Игр пока нет" in cli("history").out
