"""The content file: the saga's own, a user's, and what a record keeps of either."""

import json
import re
import zlib
from pathlib import Path

import pytest

from tests.saga.support import LATEST
from tests.support import ROOT, SAMPLES, game_of, saved
from tiltyard.core.errors import Refusal
from tiltyard.games import GAMES
from tiltyard.games.saga.files.content_file import built_in, content_in, read_edition
from tiltyard.games.saga.rules.content import Figures, Monster, Result, Rival, Technique
from tiltyard.games.saga.rules.duels import rivals_moves
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.game import SagaState, table_of
from tiltyard.games.saga.rules.moves import Triggers
from tiltyard.session.links import to_link
from tiltyard.session.records import replayed
from tiltyard.store.record_file import read_record

CONTENT = LATEST.content
EXAMPLE = ROOT / "examples/rules/saga.toml"


def test_there_is_as_much_as_promised():
    assert len(CONTENT.rivals) >= 9
    assert len(CONTENT.champions) >= 4
    assert len(CONTENT.events) >= 20
    assert len(CONTENT.techniques) >= 12
    bending = (*Triggers._fields, "kick", "fury", "momentum", "thirst", "thorns", "wings", "peek")
    items = CONTENT.items.values()
    count = sum(
        bool(one.technique) or any(getattr(one.effects, n) for n in bending) for one in items
    )
    assert count >= len(items) / 2
    for rival in (*CONTENT.rivals.values(), *CONTENT.champions.values()):
        used = set(rivals_moves(rival)) & set(CONTENT.techniques)
        assert used >= {rival.teaches} - {""}
        assert used
    for event in CONTENT.events.values():
        assert len(event.choices) > 1
        assert any(one.then != Result() for one in event.choices.values())


def test_every_word_is_in_both_languages():
    for place, texts in (*built_in().words.items(), *built_in(1).words.items()):
        assert re.search("[а-яё]", texts["ru"], re.I), place
        assert not re.search("[а-яё]", texts["en"], re.I), place


def test_every_effect_has_a_phrase_and_every_key_is_in_the_manual():
    for hint in Effects.__annotations__.values():
        english, russian = hint.__metadata__
        assert re.findall("{.*}", english) == re.findall("{.*}", russian)
        assert re.search("[а-я]", russian)
    page = (ROOT / "docs/saga-content.md").read_text(encoding="utf-8")
    for key in (
        *Effects._fields,
        *Figures._fields,
        *Monster._fields,
        *Result._fields,
        *Rival._fields,
        *Technique._fields,
    ):
        assert f"`{key}`" in page


def test_a_users_file_is_laid_over_the_sagas_own():
    edition = read_edition(str(EXAMPLE))
    content = content_in(edition.as_setup())
    assert (content.rules.gold, content.rules.wares) == (60, CONTENT.rules.wares)
    assert set(content.items) ^ set(CONTENT.items) == {"pan", "saddle"}
    assert edition.words["items.pan.name"] == {"en": "Frying pan", "ru": "Сковорода"}
    assert "items.rapier.name" not in edition.as_setup()["words"]


def test_the_whole_file_as_notepad_saves_it_is_the_sagas_own(file):
    text = (ROOT / "tiltyard/games/saga/saga.toml").read_text(encoding="utf-8")
    assert read_edition(file(text.replace("\n", "\r\n").encode("utf-16"))) == built_in()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rules]\ngold = -1", "rules.gold: it must be a whole number from 0 to 999, not -1"),
        ("[rules]\ngold = 1.5", "rules.gold: it must be a whole number"),
        ("[rules]\ngold = 2026-01-01", "rules.gold: it must be a whole number"),
        ("[rules]\ngold = ", "line 2: this is not valid TOML"),
        ("[rules]\ngold = 1\ngold = 2", "line 3: this key or section is given twice"),
        ("[rule]\ngold = 1", "unknown key 'rule'; the nearest valid key is 'rules'"),
        ("items.rapier.effects.sped = 1", "items.rapier.effects: unknown key 'sped'; the nearest"),
        ("items.rapier.slot = 'hat'", "items.rapier.slot: unknown name 'hat'"),
        ("items.new = { slot = 'bow', price = 1, weight = 1 }", "items.new: the key 'effects' is"),
        ("items.new = { slot = 'bow', price = 1, weight = 1, effects = {} }", "the key 'name' is"),
        ("items.'Big Axe'.price = 1", "items: 'Big Axe' cannot be a key"),
        ("items.rapier.name = 5", "items.rapier.name: it must be text of 1 to 300"),
        ("items.rapier.name.de = 'Degen'", "items.rapier.name: unknown key 'de'"),
        ("items.lance = false", "events.barrow.choices.enter.then.item: unknown name 'lance'"),
        ("items = 3", "items: it must be a table of keys"),
        ("rivals.fox.habit = ['rest', 'kick']", "rivals.fox.habit[2][1]: unknown name 'kick'"),
        ("rivals.fox.habit = []", "rivals.fox: the key 'habit' is missing"),
        ("rivals.fox.head = ['oo']", "rivals.fox: colours takes two of the letters"),
        ("monsters.imp.bites = []", "monsters.imp.bites: it must have from 1 to 6 entries, not 0"),
        ("monsters.imp.flies = 1", "monsters.imp.flies: it must be true or false"),
        ("monsters.imp.figure = 'elf'", "monsters.imp.figure: unknown name 'elf'"),
        ("chapters.woods.places.monster = 0", "chapters.woods.places: the map needs 18 places"),
        ("monsters = { ogre = false, wight = false }", "nothing of the kind 'guardian'"),
        ("items.rapier.town = 'York'", "items.rapier: unknown key 'town'"),
        ("game = 'campaign'", "these rules are for 'campaign'"),
        ("monsters.rat.chapter = 4", "monsters.rat.chapter: there is no chapter 4"),
        ("version = 3", "upgrade Tiltyard"),
        ("version = 2\ntechniques.bash.effects.lives = 1", "bash.effects: unknown key 'lives'"),
        ("version = 2\ntechniques.rapier = { like = 'half' }", "an item or another move has"),
        ("version = 2\ntechniques.finish = { like = 'half' }", "an item or another move has"),
        ("version = 2\nitems.rapier.technique = 'windup'", "items.rapier.technique: unknown"),
        ("version = 2\nitems.lance.technique = 'bash'", "the slot 'sword' replace 'half' too"),
        (f"version = 2\nrivals.fox.habit = {['half rest'] * 9}", "16 moves in all"),
        ("version = 2\nrivals.fox.teaches = 'kick'", "rivals.fox.teaches: unknown name 'kick'"),
        ("version = 2\nrivals.fox.feints.half = 'kick'", "rivals.fox.feints.half: unknown"),
        ("game = 'duel'", "these rules are for 'duel'"),
        ("#" * 300_000, "larger than the limit of 256 KiB"),
    ],
    ids=lambda one: one[:30],
)
def test_an_error_names_the_file_the_place_and_the_cause(file, text, message):
    with pytest.raises(Refusal) as refused:
        read_edition(path := file(text))
    assert str(refused.value).startswith(path)
    assert message in str(refused.value)


def test_a_run_outlives_its_file_and_users_words_stay_text(cli, file, tmp_path):
    names = "\n".join(f'champions.{one}.name = "{{0}}[red]\\u001b"' for one in CONTENT.champions)
    cli("campaign", "--rules", file(names + "\nrules.gold = 777", "own.toml"), typed="3 3 1")
    (tmp_path / "own.toml").unlink()
    out = cli("resume").out
    assert "gold 777" in out
    assert "{0}[red]\\x1b" in out
    assert "custom rules" in cli("history").out


def test_the_figures_of_an_edition_never_change():
    """Stored runs and links only name the edition. To rebalance the saga, add another."""
    checksums = [zlib.crc32(json.dumps(built_in(n).figures).encode()) for n in (1, 2)]
    assert checksums == [1047727667, 2623708608]


def test_a_run_keeps_the_card_tables_figures_that_it_was_played_under(cli, file):
    own = file("[rules]\ntavern_rounds = 1\nhouse_deck = [5, 5, 6]", "own.toml")
    cli("campaign", "--rules", own, "--seed", 1, typed="3")
    Path(own).unlink()
    game = game_of(saved())
    run = game.start().run._replace(phase="tavern")
    cards = table_of(run).start()
    assert set(game.chances(SagaState(run, cards))) == {"deck 5,5,6", "deck 5,6,5", "deck 6,5,5"}
    assert game.content.rules.tavern_rounds == 1


@pytest.mark.parametrize(
    "text",
    [
        ".".join("a" * 20_000) + " = 1",
        "[" + " . ".join(['"a\\""'] * 1200) + "]",
        "x = {" + ".".join("a" * 1200) + " = 1}",
        "x = " + "{a.a.a.a.a.a.a.a = " * 200 + "1" + "}" * 200,
    ],
    ids=range(4),
)
def test_keys_that_are_nested_without_end_are_refused(cli, file, text):
    assert "nested at most 8 deep" in cli("campaign", "--rules", file(text, "deep.toml")).err


def test_record_v1_of_a_saga():
    game = replayed(GAMES, record := read_record(str(SAMPLES / "record-v1-saga.json")))
    assert game.match.outcome == ("win", "crowned")
    assert game.match.game.score(game.match.state) == 1093
    assert to_link(GAMES, record), "A whole run should fit in a link."


def test_a_file_is_laid_over_the_edition_that_its_version_names(file):
    for text, edition in (("", 1), ("version = 1\n", 1), ("version = 2\n", 2)):
        setup = read_edition(file(text + "rules.gold = 61")).as_setup()
        assert setup == {"edition": edition, "changes": {"rules": {"gold": 61}}}


def test_content_v2():
    content = content_in(read_edition(str(SAMPLES / "saga-content-v2.toml")).as_setup())
    assert content.techniques[content.items["pan"].technique].forces == "rest"


def test_record_v2_of_the_second_edition():
    game = replayed(GAMES, read_record(str(SAMPLES / "record-v2-saga-edition-2.json")))
    assert game.match.outcome == ("win", "crowned")
    assert game.match.game.score(game.match.state) == 1408


def test_content_v1():
    assert (
        content_in(read_edition(str(SAMPLES / "saga-content-v1.toml")).as_setup()).rules.gold == 60
    )


@pytest.mark.parametrize("damage", [{"content": None}, {"words": []}, {"content_version": 3}])
def test_a_damaged_record_is_refused(cli, file, damage):
    record = json.loads((SAMPLES / "record-v1-saga.json").read_text())
    ran = cli("replay", file(json.dumps(record | {"setup": record["setup"] | damage})))
    assert (ran.status, ran.out) == (2, "")
