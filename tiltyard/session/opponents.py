"""Computer players, by name."""

from collections.abc import Collection, Iterable
from copy import copy
from random import Random
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import HUMAN, Game, Player
from tiltyard.core.names import RUN, is_users_bot, unknown_name
from tiltyard.core.progress import Progress, unwatched
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.messages import quoted
from tiltyard.session.spec import GameSpec
from tiltyard.session.tasks import Task, TaskRunner
from tiltyard.store.files import check_readable

if TYPE_CHECKING:
    from tiltyard.bots.asking import Bot


def opponent_names(spec: GameSpec) -> list[str]:
    return [*spec.opponents(), *filter(None, [spec.solved_opponent])]


def check_players(spec: GameSpec, names: Iterable[str], trusted: Collection[str]) -> None:
    """Refuses unknown names, and bots that are not `trusted`: a record may come from anyone."""
    for name in names:
        if not is_users_bot(name):
            if name not in (HUMAN, *opponent_names(spec)):
                raise unknown_name(name, opponent_names(spec))
        elif name not in trusted:
            raise Refusal(
                "this game's opponent is a bot, which is code; to run it, add --bot {name}",
                name=quoted(name),
            )
        elif not name.startswith(RUN):
            check_readable(name.rpartition(":")[0])


def is_slow_to_seat(spec: GameSpec, names: Iterable[str]) -> bool:
    return any(name == spec.solved_opponent or is_users_bot(name) for name in names)


def opponent(
    spec: GameSpec, name: "str | Bot", game: Game[Any, Any], progress: Progress = unwatched
) -> Player:
    if not isinstance(name, str) or is_users_bot(name):
        return spec.bot_player(name, game)
    if name in spec.opponents():
        return spec.opponents()[name]
    if not opponent_names(spec):
        raise Refusal(
            "{game} has no built-in players, so '{name}' is unknown; give a function or a bot file",
            game=spec.name,
            name=excerpt(name),
        )
    if name != spec.solved_opponent:
        raise unknown_name(name, opponent_names(spec))
    with needing_libraries():
        return spec.solve_opponent(game, progress)


class StillThinking(Exception):
    """A player has not answered yet. It should be asked again later."""


class BackgroundPlayer:
    """Thinks in a task, so that a slow bot cannot freeze the screen."""

    def __init__(self, player: Player, run: TaskRunner) -> None:
        self._player, self._run = player, run
        self._task: Task[str] | None = None

    def __call__(self, view: Any, rng: Random) -> str:
        if not self._task:
            # The browser runs the task twice, and the dice must fall alike both times.
            self._task = Task(lambda _progress: self._player(view, copy(rng)))
            self._run(self._task)
        if not self._task.done.wait(0.02):  # A quick answer is shown at once.
            raise StillThinking
        task, self._task = self._task, None
        return task.result()


class SolvedPlayer:
    """The solved opponent. When a position needs more solving, that runs as a task."""

    def __init__(self, spec: GameSpec, player: Player, run: TaskRunner) -> None:
        self._spec, self._player, self._run = spec, player, run
        self.task: Task[object] | None = None

    def __call__(self, view: Any, rng: Random) -> str:
        if not self.task and (work := self._spec.preparation(view)):
            self.task = Task(work)
            self._run(self.task)
        if self.task:
            if not self.task.done.is_set():
                raise StillThinking
            task, self.task = self.task, None
            task.result()
        with needing_libraries():
            return self._player(view, rng)
