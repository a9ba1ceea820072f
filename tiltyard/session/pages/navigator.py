"""Starting, resuming and reviewing games from any page."""

import time
from typing import TYPE_CHECKING

from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.session.opponents import needs_solving, reporting_to
from tiltyard.session.session import Session
from tiltyard.store.saves import Saves

if TYPE_CHECKING:
    from tiltyard.frontends.tui.app import TiltyardApp


class Games:
    def __init__(self, app: "TiltyardApp") -> None:
        self.saves = Saves()  # for the application's own thread alone
        self.left_unfinished: Session | None = None
        self._app = app

    def play(self, record: Record, coached: bool = False, game_id: int | None = None) -> None:
        def sit(progress: Progress) -> Session:
            wait, app = reporting_to(progress), self._app
            return Session(record, self.saves, app.warn, game_id, wait, app.trusted)

        def show(session: Session) -> None:
            self._app.visit(f"{record.game}.page", session, coached)

        if needs_solving(record.game, record.players):
            self._app.wait(sit, show)
        else:
            show(sit(lambda _share: None))

    def play_again(self, record: Record) -> None:
        self._app.pop_screen()
        # With a fresh seed it is no longer the day's run.
        setup = {key: value for key, value in record.setup.items() if key != "daily"}
        self.play(Record(*record._replace(setup=setup)[:4], fresh_seed(), int(time.time())))

    def resume(self, game_id: int | None = None, coached: bool = False) -> None:
        if not (game_id := game_id or self.saves.last_unfinished()):
            raise Refusal("There is no unfinished game.")
        self.play(self.saves.load(game_id), coached, game_id)

    def finish_saving(self, session: Session) -> None:
        session.finish_saving()
        self.left_unfinished = None if session.match.outcome else session

    def review(self, record: Record, seat: int | None = None) -> None:
        from tiltyard.session.coaching import reviewed
        from tiltyard.session.records import replayed

        game = replayed(record)
        self._app.wait(
            lambda progress: reviewed(game, seat, reporting_to(progress)),
            lambda found: self._app.visit("review", game, *found),
        )

    def history(self) -> None:
        from tiltyard.core.history import History
        from tiltyard.session.history.gather import chronicle

        def gather(progress: Progress) -> History:
            with Saves() as saves:
                return chronicle(saves, 50, reporting_to(progress))

        self._app.wait(gather, lambda found: self._app.visit("history", found))
