"""The saga in line mode and on its pages."""

import re

import pytest

from scripts.scenes.saga import in_phase, played_until
from tests.saga.support import GAME, arrive, knight, play
from tests.support import SAMPLES, advisor_of, process, saved, without
from tiltyard.games import GAMES
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.rules.run import FightState
from tiltyard.games.saga.session import highest_open_rung
from tiltyard.games.saga.text.account import account
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offers import offers
from tiltyard.session.coaching import reviewed
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.records import replayed
from tiltyard.session.screen import Choose, Fill
from tiltyard.store.record_file import read_record, to_json
from tiltyard.store.saves import Saves
from tiltyard.store.settings import Settings

WON = read_record(str(SAMPLES / "record-v1-saga.json"))


class Pages:
    def __init__(self, record=None, coached=False):
        self.shell = Navigator(GAMES, Settings(), pytest.fail)
        self.frames = self.shell.handle(record and (lambda shell: shell.play(record, coached)))

    def press(self, *keys):
        for key in keys:
            self.frames = self.shell.handle(Choose(key))
        return self

    @property
    def screen(self):
        return self.shell.pages[-1].screen()

    @property
    def listed(self):
        return [one for one in self.screen.choices if one.place == "list"]


def test_the_line_hall_offers_it_first(cli):
    out = cli("--plain", typed="1 1 3 Q").out
    assert "1. The Saga\n2. Hero and Monsters" in out
    assert (saved().game, saved().rules["rung"]) == ("saga", 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("campaign --rules classic", "the classic campaign is retired"),
        ("campaign --rung 11", "they run from 1 to 10"),
        ("campaign --difficulty hard", "use --rung"),
        ("campaign --daily --seed 1", "its own seed"),
        ("campaign --rules sagga", "no such preset (saga)"),
        ("lab campaign --bot greedy", "unknown name 'greedy'"),
        ("lab campaign --difficulty easy", "use --rung"),
    ],
)
def test_bad_arguments_name_their_cause(cli, arguments, message):
    ran = cli(*arguments.split())
    assert (ran.status, message in ran.err) == (2, True)


def test_it_plays_with_the_coach_on_the_standard_library_alone():
    command = without("numpy", "numba", "highspy", "textual", threads=False)
    arguments = ["campaign", "--rules", "saga", "--seed", "2", "--coach", "--lang", "ru"]
    ran = process(*arguments, typed=b"3\n3\nM\nK\nD\n?\n" + b"1\n" * 4, command=command)
    assert ran.returncode == 0
    assert all(word in ran.stdout.decode() for word in ("Наставник", "Шанс: ", "Финты", "Тяготы"))


def test_a_win_opens_the_next_rung_unless_it_had_a_second_try_or_other_content():
    def opened(record, result):
        with Saves() as saves:
            saves.add(record, result)
            return highest_open_rung(GAMES["saga"], saves)

    assert opened(WON, "loss") == 1
    assert opened(WON._replace(retried_at=5), "win") == 1
    assert opened(WON._replace(rules={"rung": 1, "own_content": True}), "win") == 1
    assert opened(WON, "win") == 2
    ladder = Pages().press("1", "3")
    assert [not one.disabled_reason for one in ladder.listed] == [True] * 2 + [False] * 8
    assert ladder.press("2").screen.title == "The Saga: rung 2"
    assert opened(WON._replace(rules={"rung": 10}), "win") == 10


def test_the_account_agrees_with_the_review_and_its_moves_can_be_retried(cli, file):
    record = played_until(None)
    game = replayed(GAMES, record)
    run, review = game.match.state.run, reviewed(game)[1]
    text = "\n".join(one.text for one in account(game.narrator.names, run, record))
    costliest = [int(number) for number in re.findall(r"Decision (\d+),", text)]
    assert costliest == [one.number for one in review.costliest] != []
    assert review.start - review.own_errors + review.luck == pytest.approx(review.result)
    assert review.result == pytest.approx(sum(one.won for one in run.duels) / len(run.duels))
    assert all(part in text for part in (" → ", f"Seed: {record.seed}", "Made of: ", "luck"))
    retry = cli("review", file(to_json(record)), "--retry", costliest[0], typed="4")
    assert "This time you chose" in retry.out


def test_the_daily_run_gives_a_result_to_share():
    daily = WON._replace(setup={**WON.setup, "daily": "2026-01-02"})
    assert (
        GAMES["saga"]
        .result_to_share(daily)
        .startswith("Tiltyard, the Saga, 2026-01-02, rung 1: crowned.")
    )
    assert "daily" not in GAMES["saga"].again(daily).setup


def test_the_armourer_sorts_searches_compares_and_sells(cli, file):
    record = played_until(lambda view: in_phase("armourer")(view) and view.run.kit)
    pages, run = Pages(record), replayed(GAMES, record).match.state.run

    def wares():
        return [run.content.items[one.move[4:]] for one in pages.listed[:-1]]

    pages.press("S")
    assert [one.price for one in wares()] == sorted(one.price for one in wares())
    slot = wares()[0].slot
    pages.press("F").shell.handle(Fill(0, f"{slot.upper()}, WEIGHT"))
    pages.press("enter")
    assert {one.slot for one in wares()} == {slot}
    sold = pages.press("V").listed[0].move.split()[1]
    assert sold not in pages.press("1").shell.pages[-1].match.state.run.kit

    cli("import", file(to_json(record._replace(started=1))))
    found = cli("resume", 2, typed="W аzzz").out
    assert found.rstrip().endswith("Nothing matches.\nChoose option:")


def test_a_fight_is_shown_blow_by_blow():
    pages = Pages(played_until(in_phase("fight"))).press("3")
    told = ["".join(span.text for span in one.screen.lines[-1].spans) for one in pages.frames]
    assert told[0] != told[1]
    assert told[1].startswith(told[0])


def test_the_only_road_is_taken_by_its_own_key():
    game = replayed(GAMES, WON)
    town = WON.moves.index("town")
    asked = (one for one in game.steps[:town] if one.mover == 0)
    last = max(one.number for one in asked if game.match.game.choices(one.before)[1:])
    pages = Pages(WON._replace(moves=WON.moves[:last]))
    page = pages.shell.pages[-1]
    pages.shell.handle(lambda _shell: page.make(WON.moves[last]))
    while pages.screen.layout != "saga/map":
        pages.press("enter")
    assert [(one.move, one.disabled_reason) for one in pages.listed] == [("town", "")]
    assert pages.press("1").screen.layout == "saga/counter"


def test_the_coach_speaks_in_every_phase():
    seen = {}
    game = replayed(GAMES, played_until(None))
    coach = reviewed(game)[0]
    for step in game.steps:
        if step.mover == 0 and (phase := step.before.run.phase) not in seen:
            seen[phase] = coach.advice(game.match.game.view(step.before, 0))
    assert all(one.reason for one in seen.values())
    assert all(seen[one].options for one in ("map", "fight", "event", "armourer", "duel"))


def test_a_result_says_if_it_had_help_or_other_content():
    pages = Pages(WON._replace(moves=WON.moves[:1], rules={"own_content": True}), coached=True)
    assert pages.screen.advice
    played = pages.shell.pages[-1].session.played
    result = GAMES["saga"].result_to_share(played._replace(moves=WON.moves))
    assert "custom rules" in result
    assert result.endswith("With help.")


def test_the_champions_dossier_can_be_read_before_the_knight_is_made(cli):
    assert "These tells lie" in cli("campaign", "--rules", "saga", typed="D").out


@pytest.mark.parametrize(
    ("kind", "name", "key"), [("event", "lender", "borrow"), ("camp", "orchard", "sleep")]
)
def test_a_choice_gives_just_what_its_terms_promise(kind, name, key):
    state = arrive(knight(rung=10, lives=5), kind, name)
    terms = {one.move: one.terms for one in offers(Names({}), state.run, None)}[f"choose {key}"]
    run = play(state, f"choose {key}")[0].run
    change = (
        f"gold {run.gold - state.run.gold:+}" if kind == "event" else f"lives {run.lives - 5:+}"
    )
    assert terms.startswith(change + ",")


def test_the_coach_counts_the_chance_of_dying_in_a_fight():
    run = knight(phase="fight", fight=FightState("king", 10, 1), lives=9, might=0)
    advice = advisor_of("saga", GAME).advise(GAME.view(SagaState(run), 0))
    assert advice.best == "guard"
    assert 0 < advice.foe_mix["death"] < 0.5
    assert advice.options["flee"].worth == pytest.approx(0.24 * 9)
