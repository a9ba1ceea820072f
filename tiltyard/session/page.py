"""A page gives screens and takes requests. It needs no front end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks
from tiltyard.session.browser import Browser
from tiltyard.session.gate import marked
from tiltyard.session.screen import Choice, Frame, Gauge, Screen, Told
from tiltyard.session.sprites import Sprite
from tiltyard.session.tasks import Task
from tiltyard.store.saves import Saves
from tiltyard.store.settings import Settings


class MenuEntry(NamedTuple):
    id: str
    label: str
    about: str
    sprite: Sprite
    run: Callable[[], object]


class Action(NamedTuple):
    choice: Choice
    run: Callable[[], object]


def action(key: str, label: str, run: Callable[[], object], place: Any = "footer") -> Action:
    """An action without a label is hidden."""
    return Action(Choice(key, label, place if label else "hidden"), run)


def file_action(key: str, label: str, endings: str, run: Callable[[], object]) -> Action:
    """The browser asks for a file first, and `run` finds it in `Browser.uploaded`."""
    return Action(Choice(key, label, "footer", takes_file=endings), run)


def progress_of(task: Task[Any], label: str) -> Gauge:
    return Gauge(task.status(label), "", task.share)


class Shell(Protocol):
    """What a page can ask of the application. `Navigator` is the one that there is."""

    saves: Saves
    settings: Settings
    browser: Browser | None
    warn: Callable[[Refusal], None]

    def start(self, work: Callable[[Progress], Any]) -> Task[Any]: ...
    def open(self, page: "Page") -> None: ...
    def close(self) -> None: ...
    def to_hall(self) -> None: ...
    def read(self, title: str, lines: Blocks) -> None: ...
    def open_settings(self) -> None: ...
    def choose_variant(self, game: str) -> None: ...
    def play(self, record: Record, coached: bool = False, game_id: int | None = None) -> None: ...
    def take_up(self, record: Record, coached: bool = False) -> None: ...
    def resume(self, game_id: int | None = None) -> None: ...
    def review(self, record: Record) -> None: ...
    def replay(self, record: Record) -> None: ...
    def share(self, record: Record, is_finished: bool, shown: Screen | None = None) -> None: ...
    def open_history(self) -> None: ...
    def wait(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None: ...


class Page(ABC):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.cursor = 0
        self._unconfirmed: Action | None = None

    @abstractmethod
    def draw(self) -> Screen:
        """The screen without its choices and its cursor."""

    def actions(self) -> Sequence[Action]:
        return ()

    def common_actions(self) -> Sequence[Action]:
        return (
            action("?", _("help"), lambda: self.shell.read(_("Help"), self.help())),
            action("O", _("settings"), self.shell.open_settings),
            action("escape", _("back"), self.shell.close),
        )

    def help(self) -> Blocks:
        return ()

    def topic(self) -> str:
        """What the choices are about. When it changes, even the same choices are a new question."""
        return type(self).__name__

    def point(self, cursor: int) -> None:
        self.cursor = cursor

    def fill(self, field: int, value: str) -> None:  # noqa: B027
        """Takes what was typed into a field, or picked in it."""

    def nudge(self, field: int, by: int) -> None:  # noqa: B027
        """Steps a field up or down."""

    def frames(self) -> list[Frame]:
        """Lets whatever is due happen, and returns its animation. It follows every request."""
        return []

    def take_events(self) -> list[Told]:
        """Hands over a game's events that no frame has carried."""
        return []

    def remembered(self) -> Any:
        """What the player has set on this page, as JSON's own types. A reload must not lose it."""
        return None

    def restore(self, remembered: Any) -> None:  # noqa: B027
        """Takes back what `remembered` gave."""

    def closed(self) -> None:  # noqa: B027
        """Stops the page's background work."""

    def screen(self) -> Screen:
        drawn = self.draw()
        choices = [*drawn.choices, *(one.choice for one in self._offered())]
        return marked(drawn._replace(choices=choices, cursor=self.cursor), self.topic())

    def choose(self, key: str) -> None:
        offered = self._offered()
        if not (chosen := next((one for one in offered if one.choice.key == key), None)):
            return
        self._unconfirmed = None
        if chosen.choice.place == "list":
            self.cursor = [one for one in offered if one.choice.place == "list"].index(chosen)
        if chosen.choice.is_grave:
            self._unconfirmed = chosen
        elif not chosen.choice.disabled_reason:
            chosen.run()

    def think_again(self) -> None:
        """Takes back a grave choice that waits to be confirmed, as its subject may change."""
        self._unconfirmed = None

    def _offered(self) -> list[Action]:
        actions = list(self.actions())
        listed = [one for one in actions if one.choice.place == "list"]
        if self._unconfirmed:
            # The key that confirms is used for nothing else, so no habit can press it.
            choice, run = self._unconfirmed
            label = _("confirm: {choice}").format(choice=choice.label)
            return [
                *listed,
                Action(Choice("G", label, move=choice.move), run),
                action("enter", _("think again"), lambda: None, "button"),
                action("escape", _("back"), lambda: None),
            ]
        if listed:
            pointed = listed[self.cursor % len(listed)].choice
            enter = Choice("enter", _("choose"), "footer", pointed.move, is_risky=pointed.is_risky)
            actions[:0] = [
                action("up", _("up"), partial(self.point, (self.cursor - 1) % len(listed))),
                action("down", _("down"), partial(self.point, (self.cursor + 1) % len(listed))),
                Action(enter, partial(self.choose, pointed.key)),
            ]
        taken = {one.choice.key for one in actions}
        return [*actions, *(one for one in self.common_actions() if one.choice.key not in taken)]
