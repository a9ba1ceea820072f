"""The application without a front end: a stack of pages, of which only the top takes requests.

Pages other than the menus are imported when first opened, so that the hall appears at once.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.i18n.lines import Blocks
from tiltyard.session.browser import Browser
from tiltyard.session.messages import how_to_resume
from tiltyard.session.page import Page, Shell
from tiltyard.session.pages.hall import Doors, HallPage
from tiltyard.session.pages.menus import SettingsPage, VariantPage
from tiltyard.session.pages.simple import ReadingPage, WaitingPage
from tiltyard.session.screen import Choose, Fill, Frame, Nudge, Point, Request, Screen
from tiltyard.session.spec import Games, spec_of
from tiltyard.session.tasks import Task, TaskRunner
from tiltyard.store.saves import Saves
from tiltyard.store.settings import Settings

if TYPE_CHECKING:
    from tiltyard.session.session import Session


class Navigator:
    def __init__(
        self,
        games: Games,
        settings: Settings,
        warn: Callable[[Refusal], None],
        run: TaskRunner = Task.run,
        trusted: Collection[str] = (),
        browser: Browser | None = None,
        doors: Doors | None = None,
    ) -> None:
        """`trusted` has the bot files that the user has named."""
        self.saves, self.settings, self.browser = Saves(), settings, browser
        self.pages: list[Page] = [HallPage(self, games, doors)]  # It is empty after quitting.
        self.games, self.warn, self._run, self._trusted = games, warn, run, trusted
        self._last_session: Session | None = None

    def handle(self, request: Request | Callable[[Shell], object]) -> list[Frame]:
        """Returns the animation that leads to the top page's next screen."""
        try:
            page = self.pages[-1]
            if isinstance(request, Fill | Nudge):
                page.think_again()
            match request:
                case Choose(key):
                    page.choose(key)
                case Point(cursor):
                    page.point(cursor)
                case Fill(field, value):
                    page.fill(field, value)
                case Nudge(field, by):
                    page.nudge(field, by)
                case _ if request:
                    request(self)
            while self.pages:
                frames = (page := self.pages[-1]).frames()
                if self.pages[-1] is page:
                    return frames
        except Refusal as refusal:
            self.warn(refusal)
        return []

    def shut_down(self) -> str:
        """Closes everything. Returns how to resume the last game, if it is unfinished."""
        with self.saves:
            while self.pages:
                self.close()
            if (session := self._last_session) and not session.match.outcome:
                return how_to_resume(session.finish_saving(), session.record.players)
        return ""

    def start(self, work: Callable[[Progress], Any]) -> Task[Any]:
        self._run(task := Task(work))
        return task

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def close(self) -> None:
        self.pages.pop().closed()

    def to_hall(self) -> None:
        while len(self.pages) > 1:
            self.close()

    def read(self, title: str, lines: Blocks) -> None:
        self.open(ReadingPage(self, title, lines))

    def open_settings(self) -> None:
        self.open(SettingsPage(self))

    def choose_variant(self, game: str) -> None:
        self.open(VariantPage(self, self.games[game]))

    def play(
        self,
        record: Record,
        coached: bool = False,
        game_id: int | None = None,
        remembered: Any = None,
    ) -> None:
        from tiltyard.session.opponents import is_slow_to_seat
        from tiltyard.session.pages.game import GamePage
        from tiltyard.session.pages.watch import WatchPage
        from tiltyard.session.session import Session

        def show(session: Session) -> None:
            self._last_session = session
            is_played = HUMAN in record.players
            self.open(GamePage(self, session, coached) if is_played else WatchPage(self, session))
            if remembered:
                self.pages[-1].restore(remembered)

        spec = spec_of(self.games, record)
        seat = partial(Session, spec, record, self.saves, self.warn, game_id, self._trusted)
        seat = partial(seat, run=self._run, solve=self._run)
        if is_slow_to_seat(spec, record.players):
            self.wait(seat, show)
        else:
            show(seat())

    def take_up(self, record: Record, coached: bool = False) -> None:
        """Plays a new game, or goes on with the saved one if the player has begun it before."""
        if game_id := spec_of(self.games, record).under_way(self.saves, record):
            self.resume(game_id)
        else:
            self.play(record, coached)

    def resume(self, game_id: int | None = None) -> None:
        if not (game_id := game_id or self.saves.last_unfinished()):
            raise Refusal("There is no unfinished game.")
        record = self.saves.load(game_id)
        self.play(record, record.is_coach_on, game_id)

    def review(self, record: Record) -> None:
        from tiltyard.session.coaching import reviewed
        from tiltyard.session.pages.review import ReviewPage
        from tiltyard.session.records import replayed

        game = replayed(self.games, record)
        work = partial(reviewed, game, None)
        self.wait(work, lambda found: self.open(ReviewPage(self, game, *found)))

    def replay(self, record: Record) -> None:
        from tiltyard.session.pages.replay import Replay, ReplayPage

        self.open(ReplayPage(self, Replay(spec_of(self.games, record), record)))

    def share(self, record: Record, is_finished: bool, shown: Screen | None = None) -> None:
        from tiltyard.session.pages.sharing import SharePage

        self.open(SharePage(self, self.games, record, is_finished, shown))

    def open_history(self) -> None:
        from tiltyard.session.pages.history import open_history

        open_history(self, self.games)

    def wait(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None:
        self.open(WaitingPage(self, self.start(work), then))
