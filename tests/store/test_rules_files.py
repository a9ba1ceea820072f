import tomllib

import pytest

from tests.support import ROOT
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.session.rules_source import rules_from
from tiltyard.store.rules_file import MAX_BYTES, rules_text

CLEAN = "# Мои правила\nhealth = 12\nhalf_share = 0.75\nstat_range = [1, 6]\n"


@pytest.mark.parametrize("game", ["hero", "duel", "cards"])
def test_the_example_shows_every_key_at_its_default(game):
    path = ROOT / f"examples/rules/{game}.toml"
    classic = GAMES[game].game().presets["classic"]
    assert rules_from(GAMES[game], str(path)) == classic
    assert set(classic.limits()) <= set(tomllib.loads(path.read_text()))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1251")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", ";\n\n"),
        CLEAN.replace("0.75", "0,75").replace("1, 6", "1; 6"),
        CLEAN.upper(),
        CLEAN.replace("[1, 6]", "1,6"),
        'игра = "дуэль"\n' + CLEAN,
        "[Поединок]\n" + CLEAN,
        "Duel rules, 2026\n" + CLEAN,
        "[duel]\n" + CLEAN.replace("[1, 6]", "[\n  1,\n  6,\n]"),
        "Здоровье = 12\nдоля полуудара = 0,75\nграницы_характеристик = [1, 6]".encode("cp1251"),
        'preset = "quick"\nhalf-share = 0.75\nstat_range = [1, 6]',
    ],
)
def test_untidy_files_mean_the_same(file, content):
    assert rules_from(GAMES["duel"], file(content)) == DuelRules(
        12, stat_range=(1, 6), half_share=0.75
    )


@pytest.mark.parametrize(
    ("game", "content", "message"),
    [
        ("duel", "\nhelth = 3", "line 2: unknown key 'helth'; the nearest valid key is 'health'"),
        ("duel", "name = 3", "unknown key 'name' (the valid ones: health, points,"),
        ("duel", 'игра = "Герой и чудовища"', "these rules are for 'Герой и чудовища'"),
        ("duel", "[карты]\nhealth = 3", "[карты] is not this game"),
        ("duel", "здаровье = 3", "nearest valid key is 'здоровье'"),
        ("duel", "\n\nhealth = 0", "line 3: health must be a whole number from 1 to 10000, not 0"),
        ("duel", "health = true", "health must be a whole number"),
        ("duel", "health = 1,000", "line 1: 1,000 could be thousands or a fraction"),
        ("duel", "health = 1.000", "line 1: 1.000 could be thousands or a fraction"),
        ("duel", 'health = "25"', 'not "25"'),
        ("hero", "preset: siege\nlives = 20", "line 1: this is not valid TOML"),
        ("hero", "сила удара: 25\nlives = 20", "line 1: this is not valid TOML"),
        ("hero", "[monster]\nattack = 25", "line 1: a rules file has no sections"),
        ("duel", "health: 12\npoints = 8", "line 1: this is not valid TOML"),
        ("duel", "health = 1\nHEALTH = 2", "line 2: 'health' is given twice"),
        ("duel", "recovery = nan", "recovery must be a number from 0.01 to 20"),
        ("duel", "half_share = 0.333", "at most two decimals"),
        ("duel", "points = 16", "line 1: three stats from 1 to 5 cannot add up to 16"),
        ("duel", "version = 2\nnew_key = 1", "line 1: it has format version 2"),
        ("duel", 'game = "hero"\nlives = 1', "these rules are for 'hero'"),
        ("duel", "health = " + "[" * 5000, "not valid TOML"),
        ("duel", "health = " + "9" * 5000, "line 1: "),
        ("duel", "health = 1\na" + ".a" * 20_000 + " = 1", "line 2: keys and lists can be"),
        ("duel", "health = {a" + ' . "a"' * 9000 + " = 1}", "line 1: keys and lists can be"),
        ("duel", "ab\n" * 20_000 + "health = 1", "line 101: this is not valid TOML"),
        ("hero", "apple_lives = [30, 5]", "lower bound first"),
        ("hero", "inclusive = 1", "true or false"),
        ("hero", 'preset = "seige"', "the nearest is 'siege'"),
        ("hero", "just some words", "no line has the form"),
        ("hero", " \n", "the file is empty"),
        ("hero", b"\x89PNG\0\0\0\0\x98", "not a text file"),
        ("hero", "#" * (MAX_BYTES + 1), "larger than the limit of 64 KiB"),
        ("cards", "deck = [1, 1, 1]", "8 to 100 cards"),
        ("cards", "chips = 5000", "super_stake must be at least"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_files_name_the_file_the_place_and_the_cause(cli, file, game, content, message):
    path = file(content)
    ran = cli(game, "--rules", path)
    assert (ran.status, ran.out) == (2, "")
    assert f"{path}: " in ran.err
    assert message in ran.err


@pytest.mark.parametrize(
    "line",
    [
        "hp 12",
        "HP: 12",
        "max hp - 12;",
        "mode quick",
        "хп 12 очков",
        "range [1, 6]",
        "x да",
        "hp: many",
    ],
)
def test_a_setting_without_its_equals_sign_is_an_error(cli, file, line):
    ran = cli("duel", "4/2/2", "2/4/2", "--rules", file(f"Mine\n{line}\nhealth = 3"))
    assert (ran.status, f"line 2: '{line}' has no '='" in ran.err) == (2, True)


@pytest.mark.parametrize(
    "title", ["Mine", "Duel 2", "Вариант 3", "Лабораторная работа 2", "Spring 2026", "Бои 7Б", "v2"]
)
def test_a_title_is_skipped(file, title):
    assert rules_from(GAMES["duel"], file(f"{title}\nhealth = 3")) == DuelRules(3)


@pytest.mark.parametrize(
    "text",
    [
        'build_health."4/2/2" = 9\nbuild_health."1/2/5" = 20',
        "Здоровье раскладов.4/2/2 = 9;\nbuild-health.“1/2/5” = 20",
        'build_health = {"1/2/5" = 20, "4/2/2" = 9}',
    ],
)
def test_health_for_each_build(file, text):
    rules = rules_from(GAMES["duel"], file(text))
    assert rules.values()["build_health"] == {"1/2/5": 20, "4/2/2": 9}
    assert rules_from(GAMES["duel"], file(rules_text(rules.values()))) == rules


@pytest.mark.parametrize(
    ("line", "healths"),
    [
        ("health = 5", [5, 5]),
        ('build_health."4/2/2" = 5', [5, 15]),
        ("stat_range = [2, 4]", [9, 15]),
    ],
)
def test_health_over_a_preset_that_gives_each_build_its_own(file, line, healths):
    rules = rules_from(GAMES["duel"], file(f'preset = "fair"\n{line}'))
    assert [rules.health_of(build) for build in ("4/2/2", "2/4/2")] == healths


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('build_health."4/4/4" = 9', "build_health.4/4/4 is for no build"),
        ('build_health."4/2/2" = 0', "build_health.4/2/2 must be a whole number from 1"),
        ('build_health."1/2/5" = 8', "'build_health.1/2/5' is given twice"),
    ],
)
def test_a_bad_health_is_found_on_its_line(cli, file, line, cause):
    path = file(f'build_health."1/2/5" = 20\n{line}')
    assert f"line 2: {cause}" in cli("duel", "--rules", path).err
