"""What the browser is sent of a game in play: its views and its events."""

import json
from random import Random

import pytest

from scripts import client_types
from scripts.scenes.saga import played_until
from tests.support import game_of, record_of
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match
from tiltyard.frontends.web.plain import as_page_data
from tiltyard.games import GAMES
from tiltyard.games.saga.rules import duels
from tiltyard.games.saga.rules.events import Feinted
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings


class Browser:
    """Keeps all that the engine's replies would carry."""

    def __init__(self, record, animation=True):
        self.shell = Navigator(GAMES, Settings(animation=animation), pytest.fail)
        self.screens, self.events = [], []
        self.send(lambda shell: shell.play(record) if record else GAMES["armoury"].open(shell))

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.shell.shut_down()

    def send(self, request):
        frames, page = self.shell.handle(request), self.shell.pages[-1]
        self.screens += [*(frame.screen for frame in frames), page.screen()]
        self.events += [*(told for frame in frames for told in frame.events), *page.take_events()]
        self.view = self.screens[-1].view

    def make(self, move):
        self.send(Choose(next(one.key for one in self.screens[-1].choices if one.move == move)))

    def play(self, taps):
        rng = Random(1)
        for _tap in range(taps):
            choices = [one for one in self.screens[-1].choices if not one.disabled_reason]
            if any(one.key == "N" for one in choices):
                return
            keys = [one.key for one in choices if one.move not in ("", "leave", "super")]
            self.send(Choose(rng.choice(keys or ["enter"])))

    def sent(self):
        return json.dumps(as_page_data([self.screens, self.events]), allow_nan=False)


def may_lie(view):
    return (
        len(duels.terms_of(view.run, view.run.rival).deeds(view.duel.tell, view.duel.stance.rival))
        > 1
    )


def test_the_clients_types_are_up_to_date():
    """To mend it: python -m scripts.client_types"""
    assert client_types.PATH.read_text(encoding="utf-8") == client_types.client_types()


@pytest.mark.parametrize(
    "union", [client_types.VIEWS, client_types.EVENTS], ids=["views", "events"]
)
def test_a_tag_belongs_to_one_type(union):
    def tags(literal):
        return [
            tag
            for one in literal.__args__
            for tag in ([one] if isinstance(one, str) else tags(one))
        ]

    found = [tag for kind in union.__args__ for tag in tags(kind.__annotations__["tag"])]
    assert len(set(found)) == len(found)


@pytest.mark.parametrize("animation", [True, False])
@pytest.mark.parametrize("name", ["hero", "duel", "cards", "saga"])
def test_every_event_is_sent_once_in_order_and_every_screen_has_its_view(name, animation):
    record = record_of(name, 3, "quick" if name == "duel" else "classic")
    with Browser(record, animation) as browser:
        browser.play(60)
        while (page := browser.shell.pages[-1]).is_held:
            browser.send(Choose("enter"))
        steps = Match(game_of(record)).replay(page.match.moves)
    happened = [event for step in steps for event in step.events]
    assert [told.event for told in browser.events] == happened != []
    assert all(isinstance(event, client_types.EVENTS) for event in happened)
    assert all(told.lines for told in browser.events)
    for screen in browser.screens:
        assert isinstance(screen.view, client_types.VIEWS)
        assert screen.view.screen().scene == screen.scene
    assert browser.sent()


def test_a_blow_comes_with_the_frame_in_which_it_lands():
    record = record_of("duel", preset="quick")._replace(players=(HUMAN, "berserker"))
    with Browser(record) as browser:
        frames = browser.shell.handle(Choose("4"))
        page = browser.shell.pages[-1]
        [(played, _lines)] = page.take_events()
        assert not any(one.screen.view.fighters[0].health.lost or one.events for one in frames)
        assert page.screen().view.fighters[0].health.lost == played.wound / 100 > 0


def test_the_armoury_shows_what_an_item_would_do_and_tells_when_it_is_put_on():
    with Browser(None) as browser:
        browser.send(Choose("E"))
        promised = {stat.id: stat.after for stat in browser.view.stats}
        assert promised != {stat.id: stat.now for stat in browser.view.stats}
        browser.send(Choose("enter"))
    assert {stat.id: stat.now for stat in browser.view.stats} == promised
    assert [told.event for told in browser.events] == [("sword", 3, "equipped")]
    assert browser.view.items[-1] == (3, "sword", "10", "10", "10")


@pytest.mark.parametrize("phase", ["fight", "duel", "armourer"])
def test_a_move_goes_as_one_of_its_previews_said(phase):
    def is_there(view):
        can_buy = phase != "armourer" or view.legal_moves[0].startswith("buy")
        return view.run.phase == phase and can_buy and not (view.duel and may_lie(view))

    record = played_until(is_there)
    with Browser(record) as browser:
        offer = next(one for one in browser.view.offers if not one.disabled_reason)
        before = browser.view
        browser.make(offer.move)
    assert sum(one.chance for one in offer.previews) == pytest.approx(1)
    events = [told.event for told in browser.events]
    if phase == "armourer":
        assert browser.view.knight.gold - before.knight.gold == offer.previews[0].gold < 0
    elif phase == "fight":
        taken = sum(one.amount for one in events if one.tag == "bite")
        assert taken in [one.taken for one in offer.previews]
    else:
        [played] = events
        taken, dealt = (
            one.health.amount - left
            for one, left in zip(before.scene.fighters, played.health, strict=True)
        )
        assert (taken, dealt) in [(one.taken, one.dealt) for one in offer.previews]


def test_the_rivals_hand_is_never_sent():
    def sent(hand):
        moves = ("deck 14,9,7", "super", "accept", "deal RPS", f"deal {hand}")
        with Browser(record_of("cards")._replace(moves=moves)) as browser:
            browser.make("keep")  # The rival now swaps a card or keeps his hand, in secret too.
            assert browser.view.cloth.rival_count == 3
            return browser.sent()

    assert sent("RRR") == sent("PPS") == sent("SSS")


def test_the_other_persons_move_is_never_sent():
    def sent(move):
        with Browser(record_of("duel")._replace(players=(HUMAN, HUMAN))) as browser:
            browser.make(move)
            browser.send(Choose("enter"))
            assert browser.view.asked_seat == 1
            return browser.sent()

    assert sent("strike") == sent("block") == sent("rest")


def test_whether_a_tell_lies_is_never_sent():
    record = played_until(lambda view: view.duel and may_lie(view))
    sent = {}
    for seed in range(40):
        with Browser(record._replace(seed=seed)) as browser:
            before = browser.sent()
            browser.make("rest")
        sent[any(isinstance(told.event, Feinted) for told in browser.events)] = before
        if len(sent) == 2:
            break
    assert sent[True] == sent[False]
