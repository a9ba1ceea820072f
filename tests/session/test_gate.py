"""Two taps 200 ms apart make one move, unless they repeat an answer to the same question."""

import pytest

from scripts.scenes.saga import in_phase, played_until
from tests.support import record_of
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.session.gate import Gate
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Fill
from tiltyard.store.settings import Settings

TWO_PEOPLE = record_of("duel")._replace(players=(HUMAN, HUMAN))


class Hands:
    """A front end with a clock of its own, on which drawing takes no time."""

    def __init__(self, record=None):
        self.shell, self.gate, self.now = Navigator(GAMES, Settings("en"), pytest.fail), Gate(), 0
        self.send(record and (lambda shell: shell.play(record)))

    def send(self, request):
        self.shell.handle(request)
        self.screen = self.shell.pages[-1].screen()
        self.gate.note_shown(self.screen, self.now)

    def tap(self, key, after=0.2, is_key=False):
        self.now += after
        [choice] = (one for one in self.screen.choices if one.key == key)
        if is_admitted := self.gate.admits(choice, self.now, is_key):
            self.gate.note_chosen(choice)
            self.send(Choose(key))
        return is_admitted

    def read_and_tap(self, *keys):
        assert all(self.tap(key, after=0.5) for key in keys)
        return self

    @property
    def buttons(self):
        return [one.key for one in self.screen.choices if one.place in ("button", "list")]

    def takes_nothing_yet(self):
        is_row_taken = self.gate.admits(None, self.now + 0.2, False)
        shown = [
            one for one in self.screen.choices if one.place != "hidden" and one.key != "escape"
        ]
        return not (
            is_row_taken or any(self.gate.admits(one, self.now + 0.2, False) for one in shown)
        )


@pytest.mark.parametrize("record", [record_of("hero", 5), record_of("cards", 7), TWO_PEOPLE])
def test_every_question_of_these_games_is_a_new_one(record):
    hands = Hands(record)
    for _ in range(12):
        hands.read_and_tap(next(key for key in ("enter", "2", "1") if key in hands.buttons))
        assert hands.takes_nothing_yet()


def test_a_sale_and_a_step_on_the_map_are_made_once():
    assert Hands(played_until(in_phase("armourer"))).read_and_tap("V", "1").takes_nothing_yet()
    assert Hands(played_until(in_phase("map"))).read_and_tap("1").takes_nothing_yet()


def test_what_appears_under_the_finger_is_not_pressed():
    hands = Hands()
    for key in ("5", "E", "enter", "escape"):
        assert hands.read_and_tap(key).takes_nothing_yet()


def test_a_grave_choice_is_neither_confirmed_nor_taken_back_by_a_double_tap():
    hands = Hands(record_of("cards", surprise_chance=0)).read_and_tap("1", "A", "enter")
    assert "G" in hands.buttons
    assert hands.takes_nothing_yet()


def test_the_rounds_of_one_fight_never_wait():
    duel = Hands(record_of("duel")).read_and_tap("4")
    assert all(duel.tap(key, after=0.05) for key in "43422")
    fight = Hands(played_until(in_phase("fight"))).read_and_tap("1")
    assert fight.tap("1")


def test_stepping_typing_switching_and_going_back_never_wait():
    hands = Hands(record_of("cards", surprise_chance=0)).read_and_tap("1", "right")
    assert all(hands.tap("right", after=0.05) for _ in range(3))
    hands.send(Fill(0, "25"))
    assert hands.tap("enter", after=0.05)
    assert "bet 25" in hands.shell.pages[-1].match.moves
    hands.read_and_tap("O")
    assert hands.tap("down", is_key=True)
    hands.read_and_tap("2")
    assert all(hands.tap(key, after=0.05) for key in ("2", "2", "escape", "escape"))


def test_two_people_hand_over_after_each_move_and_when_they_resume():
    seen = [Hands(TWO_PEOPLE).read_and_tap(key) for key in "134"]
    resumed = Hands(TWO_PEOPLE._replace(moves=("block",)))
    assert all(hands.screen == resumed.screen for hands in seen)
    assert resumed.buttons == ["enter"]
    assert resumed.screen.lines[-1].text == "Petya is next. Vasya, hand over and look away."
    assert resumed.read_and_tap("enter", "4").screen.lines[-1].text.startswith("Vasya is next.")
