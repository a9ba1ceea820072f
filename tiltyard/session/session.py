"""A game in progress, new or resumed. Every move is saved before it is shown.

A game is first saved when a person moves in it. Until then, its seed alone can reproduce it.
"""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, FINISH, HUMAN
from tiltyard.core.match import Match, Step
from tiltyard.core.names import is_users_bot
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.session.opponents import (
    BackgroundPlayer,
    SolvedPlayer,
    StillThinking,
    check_players,
    opponent,
)
from tiltyard.session.spec import GameSpec
from tiltyard.session.tasks import Task, TaskRunner
from tiltyard.store.autosave import Autosave
from tiltyard.store.saves import Saves

NOT_BEGUN = 0
_WATCHED_SAVE_SECONDS = 1


class Session:
    def __init__(
        self,
        spec: GameSpec,
        record: Record,
        saves: Saves,
        warn: Callable[[Refusal], None],
        game_id: int | None = None,
        trusted: Collection[str] = (),
        progress: Progress = unwatched,
        run: TaskRunner = Task.run,
        solve: TaskRunner = Task.run,
    ) -> None:
        """`trusted` has the bot files that the user has named, and `run` runs their moves.

        `solve` runs the slow work that the solved opponent does during the game.
        """
        check_players(spec, record.players, trusted)
        game, computers = spec.game_of(record), {}
        self._solvers: list[SolvedPlayer] = []
        for seat, name in enumerate(record.players):
            if name == HUMAN:
                continue
            player = opponent(spec, name, game, progress)
            if name == spec.solved_opponent:
                self._solvers.append(player := SolvedPlayer(spec, player, solve))
            computers[seat] = BackgroundPlayer(player, run) if is_users_bot(name) else player
        self.spec, self.record = spec, record
        self.fork = record.retried_at  # A retry's new moves begin at this number.
        self.match = Match(game, record.seed, computers)
        self.narrator = spec.narrator()(game, record)
        self.earlier_steps = list(self.match.replay(record.moves))
        self._warn = warn
        self._autosave = Autosave(saves, record, game_id, warn)
        self._is_begun = game_id is not None or HUMAN not in record.players
        self._saved_at = 0.0
        self._finisher: Callable[[Any], str] | None = None

    @property
    def is_begun(self) -> bool:
        """Whether the game has anything to save."""
        return self._is_begun or self.match.outcome is not None

    @property
    def is_reviewable(self) -> bool:
        return self.spec.is_reviewed and not self.match.is_forfeited

    @property
    def is_persons_turn(self) -> bool:
        return not self.match.outcome and self.is_person(self.match.mover)

    @property
    def solving(self) -> Task[object] | None:
        """The task that the computer's move is waiting for, if any."""
        return next((one.task for one in self._solvers if one.task), None)

    @property
    def played(self) -> Record:
        """The record with every move so far."""
        return self.record._replace(moves=tuple(self.match.moves))

    def is_person(self, mover: int) -> bool:
        return mover != CHANCE and self.record.players[mover] == HUMAN

    def is_forced(self, state: Any) -> bool:
        """Whether a person's move in this state is made without asking."""
        game = self.match.game
        is_skipped = game.skips_lone_moves and self.is_person(game.mover(state))
        return is_skipped and len(game.legal_moves(state)) == 1

    def play(self, move: str) -> Step[Any]:
        self._finisher = self.match.game.finisher(self.match.state) if move == FINISH else None
        step = self.match.play(self._finisher(self.match.state) if self._finisher else move)
        self._is_begun = True
        self._save()
        return step

    def advance(self) -> Iterator[Step[Any]]:
        """Plays on until the game ends, a person must choose, or a bot needs time to think."""
        if HUMAN in self.record.players:
            steps = list(self._unasked_steps())  # They are saved together, since a save is slow.
            self._save()
            yield from steps
        else:
            for step in self._unasked_steps():
                if self.match.outcome or time.monotonic() > self._saved_at + _WATCHED_SAVE_SECONDS:
                    self._save()
                yield step
        if forfeit := self.match.forfeit:
            self.match.forfeit = None
            self._save()
            self._warn(forfeit)

    def mark_coached(self) -> None:
        """Notes in the history that the coach has been seen."""
        self.record = self.record._replace(coached=True, coach_hidden=False)
        self._save()

    def mark_coach_hidden(self) -> None:
        self.record = self.record._replace(coach_hidden=self.record.coached)
        self._save()

    def finish_saving(self) -> int | None:
        """Returns the ID under which the whole game is saved, NOT_BEGUN, or None for a failure."""
        self._save(is_final=True)
        if not self.is_begun:
            return NOT_BEGUN
        return self._autosave.game_id if self._autosave.is_saved(self.played) else None

    def _unasked_steps(self) -> Iterator[Step[Any]]:
        with suppress(StillThinking):
            yield from self.match.advance()
            while move := self._unasked_move():
                yield self.match.play(move)
                yield from self.match.advance()

    def _unasked_move(self) -> str:
        state = self.match.state
        if self.is_forced(state):
            return self.match.game.legal_moves(state)[0]
        return self._finisher(state) if self._finisher and self.is_persons_turn else ""

    def _save(self, is_final: bool = False) -> None:
        if self.is_begun:
            result = outcome.result if (outcome := self.match.outcome) else None
            self._autosave.save(self.played, result, is_final)
            self._saved_at = time.monotonic()
        # Saving gives the game a new branch if another window has played on from the same save.
        self.record = self.record._replace(branch=self._autosave.written.branch)
        self.narrator.record = self.record
