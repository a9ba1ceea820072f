"""Tables of match-ups, solved in the background one at a time, and kept."""

from functools import partial
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Cancelled, Progress
from tiltyard.games.duel.rules.parameters import PRESETS, Build
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.tasks import Job


class Terms(NamedTuple):
    preset: str
    strategy: str


class Survey(NamedTuple):
    builds: list[Build]
    win: list[list[float]]  # [row][column]: the row's chance
    equilibrium: dict[Build, float]


class Surveyor:
    def __init__(self) -> None:
        self.found: dict[Terms, Survey | Refusal] = {}
        self._work: tuple[Terms, Job[Survey]] | None = None

    def progress(self, terms: Terms) -> tuple[float, float]:
        """The share done, and the seconds that it took."""
        if not self._work:
            return 0, 0
        pursued, job = self._work
        return job.share if pursued == terms else 0, job.seconds

    def pursue(self, terms: Terms) -> None:
        """To be called until they are in `found`. Work on other terms is stopped first."""
        if self._work and self._work[1].future.done():
            (done, job), self._work = self._work, None
            try:
                self.found[done] = job.future.result()
            except Refusal as refusal:
                self.found[done] = refusal
            except Cancelled:
                pass
        if self._work and self._work[0] != terms:
            self.stop()
        elif not self._work and terms not in self.found:
            self._work = (terms, Job(partial(_solve, terms)))

    def stop(self) -> None:
        if self._work:
            self._work[1].cancel()


def _solve(terms: Terms, progress: Progress) -> Survey:
    with needing_libraries():
        from tiltyard.games.duel.solver.balance import balance
        from tiltyard.games.duel.solver.match_ups import match_ups

        table = match_ups(PRESETS[terms.preset], terms.strategy, progress)
        return Survey(table.builds, table.win.tolist(), balance(table).equilibrium)
