"""One session at a game, new or resumed. Every move is saved before it is shown."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match, Step
from tiltyard.core.record import Record
from tiltyard.session.narrator import narrator_for
from tiltyard.session.opponents import Patience, check_trusted, opponent, silently
from tiltyard.session.spec import entry, game_of
from tiltyard.store.autosave import Autosave
from tiltyard.store.files import blamed_on
from tiltyard.store.saves import Saves

Warn = Callable[[Refusal], None]


class Session:
    def __init__(
        self,
        record: Record,
        saves: Saves,
        warn: Warn,
        game_id: int | None = None,
        wait: Patience = silently,
        trusted: Collection[str] = (),
    ) -> None:
        """`trusted` has the bot files that the user has named in this run."""
        check_trusted(record.players, trusted)
        game = game_of(record)
        computers = {
            seat: opponent(record.game, name, game, wait)
            for seat, name in enumerate(record.players)
            if name != HUMAN
        }
        self._warn = warn
        self.record = record
        self.match = Match(game, record.seed, computers)
        self.narrator = narrator_for(game, record)
        self.earlier_steps = list(self.match.replay(record.moves))
        self._autosave = Autosave(saves, record, game_id, warn)

    @classmethod
    def resume(
        cls,
        game_id: int,
        saves: Saves,
        warn: Warn,
        wait: Patience = silently,
        trusted: Collection[str] = (),
    ) -> "Session":
        record = saves.load(game_id)
        with blamed_on(saves.place_of(game_id)):
            session = cls(record, saves, warn, game_id, wait, trusted)
        if session.match.outcome:
            raise Refusal("game {id} is over; to watch it: tiltyard replay {id}", id=game_id)
        return session

    @property
    def is_retry(self) -> bool:
        return self.record.retried_at == len(self.match.moves)

    @property
    def is_reviewable(self) -> bool:
        return not entry(self.record.game).score and not self.match.is_forfeited

    @property
    def played(self) -> Record:
        """The record with every move so far."""
        return self.record._replace(moves=tuple(self.match.moves))

    def play(self, move: str) -> Step[Any]:
        step = self.match.play(move)
        self._save()
        return step

    def advance(self) -> Iterator[Step[Any]]:
        for step in self.match.advance():
            self._save()
            yield step
        if forfeit := self.match.forfeit:
            self.match.forfeit = None
            self._save()
            self._warn(forfeit)

    def mark_coached(self) -> None:
        """Once the coach has been seen, the history says so."""
        self._autosave.mark_coached()
        self._save()

    def finish_saving(self) -> int | None:
        """The ID under which the whole game is saved; None if it could not be."""
        self._save(last_call=True)
        return self._autosave.game_id if self._autosave.holds(self.match.moves) else None

    def _save(self, last_call: bool = False) -> None:
        outcome = self.match.outcome
        self._autosave.keep(self.match.moves, outcome.result if outcome else None, last_call)
