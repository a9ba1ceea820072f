"""A presenter follows a game's steps, and gives a view of what is on show."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from typing import Any, Generic, TypeVar

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Lines, Option, Row
from tiltyard.session.narrator import Narrator
from tiltyard.session.page import Action, Shell
from tiltyard.session.screen import Choice, Ending, View
from tiltyard.session.view import TextView

NarratorT = TypeVar("NarratorT", bound=Narrator[Any])
Animation = Iterator[object]
"""It changes what is on show, and then yields the seconds for which that stays.

It also yields each of the game's events, once, at the moment when the event is seen.
"""
HOLD = inf
"""Yielded to wait until the player goes on."""
Make = Callable[[str], object]


class Presenter(Generic[NarratorT]):
    """This base class shows the narrator's lines and options, which serves for a simple game.

    In its methods, `asked` is what the person who must move may know: `Game.view` of his seat.
    """

    asks_every_turn = False
    """Whether obvious turns are asked too, unless the player has said otherwise."""
    leads_on = False
    """Whether Enter at the end begins the next game, and does not go to the hall."""
    is_in_browser = False

    def __init__(self, narrator: NarratorT) -> None:
        self.narrator = narrator
        self.state = narrator.game.start()
        self.tale: deque[Step[Any]] = deque(maxlen=12)
        self.cursor: int | None = None  # Set it to move the page's cursor.

    @property
    def is_in_fight(self) -> bool:
        """Whether rounds are being fought against one foe, so that each asks the same question."""
        return False

    def present(self, step: Step[Any], is_followed: bool) -> Animation:
        """Catches up with a step. `is_followed` says that another comes with no question first."""
        self.state = step.after
        if step.events:
            self.tale.append(step)
            yield 0.4 if is_followed else 0

    def view(self, asked: Any, outcome: Outcome | None) -> View:
        """`asked` is None while nobody is asked, and `outcome` until the end is on show."""
        question = () if asked is None else self.narrator.question(asked).lines
        return TextView([*self.told(outcome), *question])

    def ending(self, outcome: Outcome) -> Ending:
        titles = {"win": _("Victory!"), "loss": _("Defeat"), "draw": _("Draw")}
        return Ending(outcome.result, titles[outcome.result])

    def actions(self, asked: Any, make: Make) -> Sequence[Action]:
        """What a person can do on his turn."""
        return moves(self.narrator.question(asked).options, make)

    def hand_over(self, seat: int) -> tuple[Line, str]:
        """Where people choose in secret: the call for the next one, and the label of his button."""
        raise NotImplementedError

    def idle_move(self, asked: Any) -> str | None:
        """The move to make for the player, if this turn is not worth a question."""
        move: str | None = self.narrator.game.obvious_move(self.state)
        return move

    def tips(self, asked: Any) -> dict[str, str]:
        """What a newcomer should learn on this turn, by topic. He is given each tip once."""
        return {}

    def side_actions(self, shell: Shell) -> Sequence[Action]:
        """What can be done at any time."""
        return ()

    def last_actions(self, shell: Shell, played: Record) -> Sequence[Action]:
        """What else can be done once the game is over."""
        return ()

    def again_label(self) -> str:
        """Names the game that `GameSpec.again` begins after this one."""
        return _("play again")

    def take_cursor(self) -> int | None:
        cursor, self.cursor = self.cursor, None
        return cursor

    def fill(self, value: str) -> None:
        """Takes what was typed into the screen's field."""

    def remembered(self) -> Any:
        """What the player has picked that is not yet a move, as JSON's own types."""
        return None

    def restore(self, remembered: Any) -> None:
        """Takes back what `remembered` gave. Another tab may have played on since then."""

    def help(self) -> Blocks:
        return self.narrator.opening()

    def sentences(self, event: object, before: Any) -> list[Line]:
        """An event in words, without line mode's blank lines and pictures."""
        lines = self.narrator.describe(event, before)
        return [line for line in lines if isinstance(line, Line) and line.text]

    def told(self, outcome: Outcome | None) -> list[Line | Row]:
        """The latest steps in words, the older ones faint, and then the ending."""
        lines = [
            line._replace(tone="faint")
            if isinstance(line, Line) and step is not self.tale[-1]
            else line
            for step in self.tale
            for line in self.narrator.tell(step)
        ]
        closing = self.narrator.closing(self.state, outcome)[1:] if outcome else ()
        return [*lines, *(one for one in closing if isinstance(one, Line | Row))]


def moves(
    options: Sequence[Option], make: Make, is_grave: Callable[[str], bool] = lambda _move: False
) -> list[Action]:
    return [
        Action(Choice(key, label, move=move, is_grave=is_grave(move)), partial(make, move))
        for key, move, label in options
    ]


def game_help() -> Lines:
    """The end of every game's help."""
    return [
        Line(),
        Line(_("In every game"), "title"),
        Line(_("Every move is saved, and the hall lets you go on with a game that you left.")),
        Line(_("The history notes a game in which you used the coach.")),
        Line(_("Press a button's key, or click it. Any key skips an animation."), "keys"),
        Line(_("H shows or hides the coach, and Esc leaves the game."), "keys"),
    ]


def coach_tip() -> dict[str, str]:
    return {"coach": _("Not sure? Tap the coach at the top: he knows the true odds.")}
