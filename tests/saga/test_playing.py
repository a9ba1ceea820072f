"""The saga in line mode and on its pages."""

import re
from itertools import count, pairwise

import pytest

from scripts.scenes.saga import in_phase, played_until
from tests.saga.support import GAME, LATEST, arrive, facing, knight, latest, play
from tests.support import SAMPLES, advisor_of, process, saved, without
from tiltyard.games import GAMES
from tiltyard.games.saga.files.winners import winners_on
from tiltyard.games.saga.rules import duels, history, odds
from tiltyard.games.saga.rules.game import Moment, SagaState
from tiltyard.games.saga.rules.run import FightState
from tiltyard.games.saga.rules.shortcuts import is_decided
from tiltyard.games.saga.session import highest_open_rung
from tiltyard.games.saga.text.account import account
from tiltyard.games.saga.text.chances import rounded
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offers import offers
from tiltyard.games.saga.text.questions import question
from tiltyard.i18n.lines import Line
from tiltyard.session.coaching import reviewed
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.records import replayed
from tiltyard.session.screen import Choose, Fill, Point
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
        ("campaign --again", "needs a finished run"),
        ("campaign --again --rung 2", "keeps the run's own terms"),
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
    ran = process(*arguments, typed=b"3\n3\n1\nM\nK\nD\n?\n" + b"1\n" * 4, command=command)
    assert ran.returncode == 0
    assert all(
        word in ran.stdout.decode() for word in ("Наставник", "Шанс на корону (", "Финты", "Тяготы")
    )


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
    blocks = account(game.narrator.names, game.match.state, record)
    text = "\n".join(one.text for one in blocks if isinstance(one, Line))
    costliest = [int(number) for number in re.findall(r"Decision (\d+),", text)]
    assert costliest == [one.number for one in review.costliest] != []
    assert review.start - review.own_errors + review.luck == pytest.approx(review.result)
    assert review.result == pytest.approx(sum(one.won for one in run.duels) / len(run.duels))
    assert all(
        part in text for part in (" → ", f"Seed: {record.seed}", "Made of: ", "from a chance of")
    )
    retry = cli("review", file(to_json(record)), "--retry", costliest[0], typed="4 4")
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
    assert all(seen[one].options for one in ("map", "fight", "duel"))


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


def test_a_basket_is_paid_for_on_leaving_and_can_be_put_back():
    record = played_until(lambda view: sum(m.startswith("buy") for m in view.legal_moves) > 1)
    pages = Pages(record)
    match, gauges = pages.shell.pages[-1].match, pages.screen.gauges
    first, second = [one for one in pages.listed if not one.disabled_reason][:2]
    assert pages.press(first.key).screen.gauges != gauges
    assert pages.press(first.key).screen.gauges == gauges
    assert tuple(match.moves) == record.moves
    pages.press(second.key, pages.listed[-1].key)
    assert match.moves[len(record.moves) :][:2] == [second.move, "onward"]


def test_no_deal_renumbers_the_line_menu():
    def keys(run):
        asked = question(Names(LATEST.words), LATEST.view(SagaState(run), 0))
        return {one.move: one.key for one in asked.options}

    run = latest("silk", phase="armourer", stock=("honest", "lance", "letter"), gold=300)
    before = keys(run)
    for move in ("buy lance", "buy honest", "sell honest", "sell silk"):
        run = play(run, move)[0].run
        assert all(before.setdefault(one, key) == key for one, key in keys(run).items())
    assert len(set(before.values())) == len(before) == 7


def test_line_mode_shows_what_a_basket_would_do():
    run = latest(phase="armourer", stock=("honest", "lance", "silk"), gold=100)
    look_up = question(Names(LATEST.words), LATEST.view(SagaState(run), 0)).lookups["B"]
    chance = rounded(odds.champion_chance(play(run, "buy honest", "buy lance")[0].run))
    assert look_up(" 1, 3")[0].text.endswith(f"→{chance}.")
    assert look_up("1 2 3")[0].text.endswith("You have only 100.")
    assert all("are on sale" in look_up(one)[0].text for one in ("", "9", "1 x"))


@pytest.mark.parametrize("phase", ["duel", "fight"])
def test_one_tap_finishes_a_decided_contest_and_nothing_after_it(cli, file, phase):
    record = played_until(lambda view: view.run.phase == phase and is_decided(view.run, view.duel))
    pages = Pages(record)
    match, route = pages.shell.pages[-1].match, replayed(GAMES, record).match.state.run.route
    pages.press("0")
    assert (match.state.run.phase != phase, match.state.run.route) == (True, route)
    cli("import", file(to_json(record._replace(started=1))))
    cli("resume", 2, typed="0")
    assert saved(2).moves == tuple(match.moves)


def test_an_open_duel_cannot_be_finished_in_one_tap():
    record = played_until(
        lambda view: view.duel and 0.3 < odds.chance_now(view.run, view.duel) < 0.7
    )
    assert "0" not in {one.key for one in Pages(record).listed}


def test_a_win_leads_to_the_next_rung_and_its_story_is_told_once():
    game = replayed(GAMES, WON)
    told = [one.text for one in game.transcript() if isinstance(one, Line)]
    fall = game.narrator.names.rival(game.match.state.run, game.match.state.run.champion, "end")
    assert (sum(fall in one for one in told), "Rung 2 is now open." in told) == (1, True)
    assert Pages(WON).press("N").screen.title == "The Saga: rung 2"
    assert Pages(WON._replace(retried_at=5)).press("N").screen.title == "The Saga: rung 1"


def test_a_run_can_be_played_again_from_its_turning_point_or_any_other(cli, file):
    record = played_until(None)
    pages = Pages(record).press("P")
    assert pages.screen.chart.marks[pages.screen.cursor] == "^"
    assert {"+", "?"} <= set(pages.screen.chart.marks)
    turn = pages.press("R").shell.pages[-1].session.record
    assert turn.moves == record.moves[: turn.retried_at]
    pages.press("escape").shell.handle(Point(0))
    assert pages.press("R").shell.pages[-1].match.state.run.phase == "reward"
    assert pages.press("1").screen.layout == "saga/map"
    cli("import", file(to_json(record._replace(started=1))))
    cli("campaign", "--again", typed="1 2 3 4")
    with Saves() as saves:
        assert saves.latest(1)[0].head.retried_at == turn.retried_at


def test_the_turning_point_of_a_run_that_was_lost_on_the_road_is_on_the_road():
    def turn(*chances, duel_from=3):
        run, duel = latest(), duels.start(latest(), "gog")
        found = [
            history.Point(Moment(n, run, duel if n >= duel_from else None, "go 1"), *pair, "")
            for n, pair in enumerate(pairwise(chances))
        ]
        return history.turning_point(
            found, run._replace(ending="crowned" if chances[-1] else "unhorsed"), ()
        )

    assert turn(0.1, 0.2, 0.02, 0.05, 0.3, 0) == 1
    assert turn(0.1, 0.2, 0.02, 0.8, 0.9, 0.1, 0) == 4
    assert turn(0.1, 0.2, 0.7, 0.8, 0.6, 1) == 1
    assert turn(0.1, 0.2, 0.3, 0.2, 0.9, 1) == 3
    assert turn(0.1, 0.2, 0.3, 0) == 2


def test_a_screen_does_not_wait_for_its_odds_but_polls_until_it_has_them_all(monkeypatch):
    record = played_until(in_phase("armourer"))
    monkeypatch.setattr("tiltyard.games.saga.text.forecasts.monotonic", count().__next__)
    pages = Pages(record)
    assert pages.screen.is_live
    assert not any(one.shifts for one in pages.screen.view.offers)
    asked = pages.screen.question
    monkeypatch.setattr("tiltyard.games.saga.text.forecasts.monotonic", lambda: 0)
    assert (pages.screen.is_live, pages.screen.question) == (False, asked)
    assert all(one.shifts for one in pages.screen.view.offers[:-1])


def test_finishing_a_duel_does_not_go_on_into_the_next():
    state = facing(latest(), "mill", "rest", (12, 1))
    finisher, then = LATEST.finisher(state), play(state, "half", "deed rest")[0].run
    assert finisher(state)
    assert not finisher(facing(then, "gog", "rest"))


def test_the_graph_falls_to_nothing_where_the_champion_won():
    state = replayed(
        GAMES, played_until(lambda view: view.run.is_final and view.run.super_game and view.duel)
    ).match.state
    found = history.points(state)
    lost = next(n for n, one in enumerate(found) if one.moment.run.phase == "plea")
    assert found[lost - 1].after == 0


def test_the_crown_is_shown_beside_what_winners_have_unless_the_content_differs():
    days = sum(one.days + 1 for one in LATEST.content.chapters.values())
    assert [len(winners_on(rung)) for rung in range(1, 11)] == [days] * 10
    record = played_until(in_phase("map"))
    own = record._replace(setup={**record.setup, "changes": {"rules": {"gold": 31}}})
    tourney, crown = Pages(record).screen.gauges[-2:]
    assert (tourney.label, "(winners " in crown.figure) == ("Tourney", True)
    assert "winners" not in Pages(own).screen.gauges[-1].figure
