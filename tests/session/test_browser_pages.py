"""What the pages do for a browser alone: the hall's lead, tips, short moves, and signs."""

import re

import pytest

from scripts.scenes.saga import in_phase, played_until
from tests.support import record_of
from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import Match
from tiltyard.frontends.tui.paint import STYLES
from tiltyard.frontends.web.site.node import CLIENT
from tiltyard.games import GAMES
from tiltyard.games.duel.charts import _COLOURS
from tiltyard.games.duel.text.match_ups import heat
from tiltyard.games.puzzle.rules.puzzle import winning_lines
from tiltyard.games.saga.presenter.fired import fired
from tiltyard.games.saga.rules.events import Exchanged, Hurt, Recovered, Struck, Winded
from tiltyard.session.browser import Browser
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Fill
from tiltyard.store.settings import Settings


@pytest.fixture
def shell(home):
    home.mkdir(exist_ok=True)
    made = Navigator(GAMES, Settings(), pytest.fail, browser=Browser())
    yield made
    made.shut_down()


def choose(shell, *keys):
    for key in keys:
        shell.handle(Choose(key))
    while (screen := shell.pages[-1].screen()).is_live:  # The odds of the choices are still coming.
        shell.handle(None)
    return screen


def play(shell, record):
    shell.handle(lambda _shell: shell.play(record))
    return choose(shell)


def make(shell, move):
    return choose(shell, next(one.key for one in choose(shell).choices if one.move == move))


def test_the_hall_leads_with_the_game_that_was_left_or_the_next_lesson_or_the_saga(shell):
    def lead():
        shell.to_hall()
        figure = choose(shell).scene[0]
        return figure.name, figure.lines[0].text

    assert lead() == ("The first lesson", "Lesson 1 of 5")
    choose(shell, "enter", "1")
    assert lead() == ("Continue", "Puzzles")
    assert choose(shell, "enter", "2", "1").ending == ("win", "Solved!")
    assert lead() == ("Continue", "Lesson 2 of 5")
    for _lesson in range(4):
        choose(shell, "C")
        for move in _answer(shell):
            make(shell, move)
        lead()
    assert lead() == ("Set out", "The Saga")
    choose(shell, "enter", "1", "1")
    shell.to_hall()
    assert choose(shell, "S").layout == "menu"  # A reload repeats the key that opened the menu.


def _answer(shell):
    game = shell.pages[-1].match.game
    return winning_lines(game.puzzle, game.content)[0]


def test_the_next_puzzle_goes_on_where_it_was_left(shell):
    play(shell, GAMES["puzzle"].lesson(2))
    make(shell, "rest")
    assert choose(shell, "escape", "F", "1", "2", "1", "N").view.is_out


def test_each_tip_of_the_saga_is_given_once(shell):
    tips = [play(shell, played_until(lambda view: view.duel and not view.duel.rounds)).tip]
    tips += [make(shell, "rest").tip for _round in range(2)]
    assert len(set(tips)) == 3


@pytest.mark.parametrize("name", ["hero", "duel", "cards", "saga"])
def test_a_moves_frames_take_less_than_seven_tenths_of_a_second(shell, name):
    def own_moves():
        """A move that the player is forced to make is one more."""
        match = shell.pages[-1].match
        return sum(step.mover == 0 for step in Match(match.game).replay(match.moves))

    shell.settings = Settings(obvious_turns="ask")
    screen, lengths = play(shell, record_of(name, 3)), []
    while len(lengths) < 40 and not screen.ending:
        able = [one for one in screen.choices if one.move and not one.disabled_reason]
        before = own_moves()
        frames = shell.handle(Choose(able[0].key if able else "enter"))
        screen = choose(shell)
        lengths.append(sum(one.seconds for one in frames) / max(own_moves() - before, 1))
    assert 0.3 < max(lengths) < 0.7


@pytest.mark.parametrize(
    ("players", "ending"),
    [
        ((HUMAN, "turtle"), ("win", "Victory!")),
        (("turtle", HUMAN), ("loss", "Defeat")),
        ((HUMAN, HUMAN), ("win", "Vasya wins!")),
    ],
)
def test_a_duels_ending_is_the_persons_own(shell, players, ending):
    play(shell, record_of("duel")._replace(players=players))
    assert shell.pages[-1].presenter.ending(Outcome("win", "knockout")) == ending


def test_selling_keeps_the_basket_unpaid(shell):
    before = play(shell, played_until(in_phase("armourer", 1))).view
    ware = choose(shell, "3").view.scene.basket[0]
    sale = next(one for one in choose(shell).view.offers if one.move.startswith("sell "))
    assert make(shell, sale.move).view.scene.basket == (ware,)
    assert shell.pages[-1].match.state.run.gold == before.knight.gold + sale.previews[0].gold
    make(shell, "onward")
    assert ware in shell.pages[-1].match.state.run.kit


@pytest.mark.parametrize("phase", ["map", "event", "reward", "wager", "armourer"])
def test_the_signs_of_a_choice_give_the_numbers_of_its_sentence(shell, phase):
    def is_there(view):
        return view.run.phase == phase and view.run.chapter and view.run.route[-1][1].kind != "camp"

    offers, compared = play(shell, played_until(is_there)).view.offers, 0
    for offer in offers:
        signs = [
            abs(n) for way in offer.previews for n in (max(way.taken, 0), way.gold, way.load) if n
        ]
        signs += [round(100 * offer.chance)] if offer.chance and offer.chance < 0.99 else []
        said = f"{offer.label} {offer.terms}"
        assert set(signs) <= set(map(int, re.findall(r"\d+", said)))
        assert not offer.subject or offer.subject.name in said
        compared += len(signs) + bool(offer.subject)
    assert compared


def test_an_item_fires_only_when_its_own_effect_has_acted(shell):
    play(shell, played_until(in_phase("map")))
    run = shell.pages[-1].match.state.run._replace(kit=("buckler", "longbow", "mace", "fowler"))

    def round_with(move, *happened):
        return [Exchanged(1, (move, "half"), ("block", "half"), happened, (5, 5), (1, 1))]

    assert fired(run, round_with("parry")) == fired(run, round_with("block", Hurt("riposte", 1, 3)))
    assert fired(run, round_with("parry")) == ["buckler"]
    assert fired(run, round_with("block", Hurt("riposte", 0, 3), Winded("drain", 0, 1))) == []
    assert fired(run, round_with("block", Winded("drain", 1, 1))) == ["mace"]
    assert fired(run, [Struck("volley", 5)]) == ["longbow", "fowler"]
    assert fired(run, [Recovered("foraged", (2, 0))]) == ["fowler"]


@pytest.mark.parametrize("chance", [0, 0.25, 0.75, 1])
def test_the_heat_map_has_the_colours_of_its_chart(chance):
    tone = heat(chance, 1 - chance)
    colour = "#" + bytes(round(255 * one) for one in _COLOURS(float(chance))[:3]).hex()
    assert STYLES[tone].endswith(colour)
    sheet = (CLIENT / "style/text.css").read_text("utf-8")
    assert re.search(rf"\.{tone} {{[^}}]*background: {colour};", sheet)


def test_a_removal_is_not_confirmed_for_another_item(shell):
    choose(shell, "5", "C", "D")
    shell.handle(Fill(0, "2"))
    assert len(choose(shell, "G").view.items) == 2
    assert [one.kind for one in choose(shell, "D", "G").view.items] == ["sword"]


def test_no_sign_promises_more_lives_than_the_knight_has_room_for(shell):
    def is_nearly_whole_at_a_camp(view):
        run = view.run
        is_camp = run.phase == "event" and run.place.kind == "camp"
        return is_camp and run.sheet.most_lives - run.lives < 8

    view = play(shell, played_until(is_nearly_whole_at_a_camp)).view
    healed = max(-way.taken for offer in view.offers for way in offer.previews)
    assert healed == view.knight.lives.most - view.knight.lives.amount


def test_a_move_shows_the_stamina_that_it_takes_from_the_rival(shell):
    screen = play(shell, GAMES["puzzle"].lesson(5))
    drained = {one.move: one.previews[0].drained for one in screen.view.offers}
    assert drained == {"strike": 0, "half": 0, "block": 0, "bash": 3, "rest": 0}
