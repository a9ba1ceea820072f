"""A game's page. Moves are made and saved at once, and the presenter then catches up."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from tiltyard.bots.browser_sandbox import Stopped
from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks
from tiltyard.session.messages import solving
from tiltyard.session.page import Action, Page, Shell, action, progress_of
from tiltyard.session.pages.coach_box import CoachBox
from tiltyard.session.presenter import HOLD, Animation
from tiltyard.session.retry import retry_in
from tiltyard.session.screen import Frame, Screen, Told
from tiltyard.session.session import Session

_GLANCE_SECONDS = 0.55  # This is enough to see why an obvious move was made.
_MOVE_SECONDS = 0.6  # In a browser, all the frames of one move fit into this time.
_MOST_IDLE_MOVES = 200  # This limit on a run of them keeps odd rules from stalling the page.


class GamePage(Page):
    def __init__(self, shell: Shell, session: Session, coached: bool = False) -> None:
        super().__init__(shell)
        self.session, self.match = session, session.match
        self.presenter = session.spec.presenter()(session.narrator)
        self.presenter.is_in_browser = bool(shell.browser)
        for step in session.earlier_steps:
            deque(self.presenter.present(step, False), maxlen=0)  # This runs it to its end.
        self.is_held = self._is_presenting = False
        self._topic_number = 0
        # Where people choose in secret, this seat has the device. In a resumed game, none has.
        self._holder = None if session.earlier_steps else self.match.mover
        self._backlog: deque[Step[Any]] = deque()
        self._animation: Animation = iter(())
        self._state_before: Any = None  # The step on show was made in this state.
        self._events: list[tuple[object, Any]] = []  # Each is kept with the state before it.
        self.coach = CoachBox(shell, session)
        if coached and self.coach.is_available:
            self.coach.toggle()

    def due_steps(self) -> Iterable[Step[Any]]:
        return self.session.advance()

    def frames(self) -> list[Frame]:
        self._is_presenting = True
        frames = self._caught_up()
        for _turn in range(_MOST_IDLE_MOVES):
            if self.is_held or not (move := self._idle_move()):
                break
            frames += self._frames_for(_GLANCE_SECONDS)
            self._backlog.append(self.session.play(move))
            frames += self._caught_up()
        self._is_presenting = False
        self.coach.prepare(self._asked)
        if (cursor := self.presenter.take_cursor()) is not None:
            self.cursor = cursor
        return frames

    def take_events(self) -> list[Told]:
        taken, self._events = self._events, []
        return [Told(event, self.presenter.sentences(event, before)) for event, before in taken]

    def draw(self) -> Screen:
        asked, outcome = self._asked, self._outcome
        view = self.presenter.view(asked, outcome)
        screen = view.screen()
        title = screen.title or _(self.session.spec.title)
        if self.session.record.retried_at is not None:
            title = _("{game}: a second try").format(game=title)
        is_secret = self.session.narrator.is_secret
        screen = screen._replace(view=view, title=title, tip=self._tip()[1], is_secret=is_secret)
        if outcome:
            screen = screen._replace(ending=self.presenter.ending(outcome))
        if self.is_held and not self._only_way(screen):  # The choices on show cannot be made yet.
            idle = [
                one._replace(disabled_reason=one.forecast or one.label) for one in screen.choices
            ]
            screen = screen._replace(choices=idle)
        if self._is_handing_over:
            call, _label = self.presenter.hand_over(self.match.mover)
            screen = screen._replace(lines=[*screen.lines, call])
        elif self._has_caught_up and asked is None and not outcome:  # The computer is thinking.
            task = self.session.solving
            progress = progress_of(task, solving()) if task else None
            screen = screen._replace(progress=progress, is_live=True)
        return self.coach.added_to(screen, asked, bool(outcome))

    def actions(self) -> Sequence[Action]:
        actions = []
        if self.is_held:
            actions.append(action("enter", _("onward"), self._go_on, "button"))
        elif self._is_handing_over:
            _call, label = self.presenter.hand_over(self.match.mover)
            actions.append(action("enter", label, self._take_over, "button"))
        elif self._outcome:
            if self.session.is_reviewable:
                review = partial(self.shell.review, self.session.played)
                actions.append(action("R", _("review the game"), review, "button"))
            if not self.session.spec.is_retired:
                label = self.presenter.again_label()
                actions.append(action("N", label, self._play_again, "button"))
            actions += self.presenter.last_actions(self.shell, self.session.played)
            leave = action("enter", _("to the hall"), self.shell.to_hall, "button")
            actions.append(
                action("enter", "", self._play_again) if self.presenter.leads_on else leave
            )
        elif (asked := self._asked) is not None:
            actions += self.presenter.actions(asked, self.make)
        taken = {one.choice.key for one in actions}
        actions += (
            one for one in self.presenter.side_actions(self.shell) if one.choice.key not in taken
        )
        if self.coach.is_available and not self._outcome:
            label = _("hide the coach") if self.coach.is_shown else _("coach")
            actions.append(action("H", label, self.coach.toggle))
        if self.shell.browser:
            actions.append(action("L", _("share"), self._share))
        return actions

    def choose(self, key: str) -> None:
        is_onward = self.is_held and key == self._only_way(self.draw())
        super().choose("enter" if is_onward else key)

    def topic(self) -> str:
        is_asking = self.is_held or self._asked is not None
        return f"{super().topic()} {self._topic_number if is_asking else ''}"

    def help(self) -> Blocks:
        return self.presenter.help()

    def fill(self, field: int, value: str) -> None:
        self.presenter.fill(value)

    def remembered(self) -> Any:
        return self.presenter.remembered()

    def restore(self, remembered: Any) -> None:
        self.presenter.restore(remembered)

    def closed(self) -> None:
        self.session.finish_saving()
        for task in (self.coach.task, self.session.solving):
            if task:
                task.cancel()

    @property
    def _has_caught_up(self) -> bool:
        return not (self.is_held or self._is_presenting)

    @property
    def _is_handing_over(self) -> bool:
        is_due = self.session.narrator.is_secret and self.session.is_persons_turn
        return self._has_caught_up and is_due and self.match.mover != self._holder

    @property
    def _asked(self) -> Any:
        is_asked = self._has_caught_up and self.session.is_persons_turn
        return self.match.view if is_asked and not self._is_handing_over else None

    @property
    def _outcome(self) -> Outcome | None:
        return self.match.outcome if self._has_caught_up else None

    def _caught_up(self) -> list[Frame]:
        try:
            self._backlog += self.due_steps()
        except Stopped:  # The game stays unfinished, to be resumed when the bot is mended.
            self.shell.close()
            raise
        moves: list[list[Frame]] = [[]]  # A move that is made for the player has its own frames.
        while not self.is_held:
            match next(self._animation, None):
                case None if not self._backlog:
                    break
                case None:
                    moves += [[]] * self.session.is_person(self._backlog[0].mover)
                    self._begin(self._backlog.popleft())
                case float(seconds) if seconds == HOLD:
                    self.is_held = True
                case float(seconds) | int(seconds):
                    moves[-1] += self._frames_for(seconds)
                case event:
                    self._events.append((event, self._state_before))
        return [frame for frames in moves for frame in self._brisk(frames)]

    def _brisk(self, frames: list[Frame]) -> list[Frame]:
        if self.shell.browser and (whole := sum(one.seconds for one in frames)) > _MOVE_SECONDS:
            return [one._replace(seconds=one.seconds * _MOVE_SECONDS / whole) for one in frames]
        return frames

    def _begin(self, step: Step[Any]) -> None:
        # The topic reaches the browser, so it must not count the rival's secret steps.
        is_seen = step.events or self.session.is_person(step.mover)
        if is_seen and not self.presenter.is_in_fight:
            self._topic_number += 1
        self._state_before = step.before
        self._animation = self.presenter.present(step, bool(self._backlog))

    def _frames_for(self, seconds: float) -> list[Frame]:
        is_shown = seconds and self.shell.settings.animation
        return [Frame(self.screen(), seconds, self.take_events())] if is_shown else []

    def _tip(self) -> tuple[str, str]:
        if not self.shell.browser or (asked := self._asked) is None:
            return "", ""
        return self.shell.browser.new_tip(self.presenter.tips(asked))

    def _share(self) -> None:
        self.shell.share(self.session.played, bool(self.match.outcome), self.draw())

    def make(self, move: str) -> None:
        if self.shell.browser and (topic := self._tip()[0]):
            self.shell.browser.mark_given(topic)
        self._backlog.append(self.session.play(move))

    @staticmethod
    def _only_way(screen: Screen) -> str:
        """The key of the one open choice, if the game waits only to show that there is no other."""
        keys = [one.key for one in screen.choices if not one.disabled_reason]
        return keys[0] if len(keys) == 1 else ""

    def _go_on(self) -> None:
        self.is_held = False
        self._topic_number += 1

    def _take_over(self) -> None:
        self._holder = self.match.mover
        self._topic_number += 1

    def _play_again(self) -> None:
        self.shell.close()
        self.shell.take_up(self.session.spec.again(self.session.played), self.coach.is_shown)

    def _idle_move(self) -> str | None:
        """The move to make for the player now, if he has left such turns to the game."""
        wish, session = self.shell.settings.obvious_turns, self.session
        is_wanted = wish == "play" or (wish != "ask" and not self.presenter.asks_every_turn)
        if not is_wanted or not session.is_persons_turn or retry_in(session).is_waiting:
            return None
        return self.presenter.idle_move(self.match.view)
