"""The saved games: go on with an unfinished one, or look again at a finished one."""

from collections.abc import Sequence
from functools import lru_cache, partial

from tiltyard.core.progress import Progress
from tiltyard.i18n.language import _, current
from tiltyard.i18n.lines import Blocks, on_keys, section
from tiltyard.session.history import text
from tiltyard.session.history.gather import History, gather
from tiltyard.session.page import Action, Page, Shell, action, file_action
from tiltyard.session.records import open_record
from tiltyard.session.screen import Choice, Figure, Screen
from tiltyard.session.spec import Games
from tiltyard.session.transfer import Checked, add_games, export_all, read_games

_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}
_AT_ONCE = 50  # This many games are listed at a time, since each has to be graded.


def open_history(shell: Shell, games: Games, count: int = _AT_ONCE, cursor: int = 0) -> None:
    def show(history: History) -> None:
        shell.open(page := HistoryPage(shell, games, history, count))
        page.point(cursor)

    shell.wait(partial(gather, games, count, all_unfinished=True), show)


class HistoryPage(Page):
    def __init__(self, shell: Shell, games: Games, history: History, count: int) -> None:
        super().__init__(shell)
        self._games, self._history, self._count = games, history, count
        self._table = lru_cache(lambda _language: text.game_table(games, history, shell.saves))

    def draw(self) -> Screen:
        if not self._history.games:
            return Screen("text", _("History"), lines=[text.no_games()])
        listed = self._table(current())._replace(marked=self.cursor)
        statistics = text.statistics(self._games, self._history, self.shell.saves)
        rows = [Figure("row", id=one.head.game if one.head else "") for one in self._history.games]
        return Screen("history", _("History"), scene=rows, table=listed, lines=statistics)

    def actions(self) -> Sequence[Action]:
        return [*self._on_games(), *self._transfers()]

    def _on_games(self) -> Sequence[Action]:
        if not self._history.games:
            return ()
        game, labels = self._history.games[self.cursor], {"up": _("up"), "down": _("down")}
        opening = action("enter", _("go on"), partial(self._resume, game.id))
        spec = self._games.get(game.head.game) if game.head else None
        if game.result and spec and spec.is_scored:  # A scored game opens on its final screen.
            opening = action("enter", _("the account"), partial(self.shell.resume, game.id))
        elif game.id in self._history.reviewable:
            opening = action("enter", _("review"), partial(self._review, game.id))
        elif game.result:
            opening = action("enter", _("read it again"), partial(self._replay, game.id))
        deleting = Choice("D", _("delete"), "footer", is_grave=True)
        return [
            *(
                action(key, labels.get(key, ""), partial(self.point, self.cursor + by))
                for key, by in _STEPS.items()
            ),
            opening,
            action("S", _("statistics"), lambda: self.shell.read(_("History"), self.draw().lines)),
            Action(deleting, partial(self._delete, game.id)),
            *[action("M", _("older games"), self._show_older)] * self._history.has_older,
        ]

    def point(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self._history.games) - 1), 0)

    def help(self) -> Blocks:
        about = section(
            _("History"),
            _("The last column is your accuracy: 100 is perfect play, whatever the luck."),
            text.legend(),
            _("The statistics show win rates, accuracy over time, and a check on the dice."),
        )
        return about + on_keys(
            _("Enter or a second click resumes a game, or opens a finished one.")
        )

    def _transfers(self) -> Sequence[Action]:
        if not self.shell.browser:
            return ()
        importing = file_action("I", _("import"), ".json", self._import)
        if not self._history.games:
            return [importing]
        exporting = action("E", _("export all"), self._export)
        return [action("L", _("share"), self._share), exporting, importing]

    def _share(self) -> None:
        game = self._history.games[self.cursor]
        self.shell.share(self.shell.saves.load(game.id), bool(game.result))

    def _export(self) -> None:
        assert self.shell.browser
        games = export_all(self._games, self.shell.saves, self.shell.warn)
        self.shell.browser.download = ("tiltyard-games.json", games.encode())

    def _import(self) -> None:
        def read(progress: Progress) -> list[Checked]:
            assert self.shell.browser
            with self.shell.browser.uploaded() as name:
                return read_games(self._games, name, progress)

        def add(checked: list[Checked]) -> None:
            self.shell.warn(add_games(self._games, self.shell.saves, checked))
            self._refresh(self._count, 0)

        self.shell.wait(read, add)

    def _delete(self, game_id: int) -> None:
        self.shell.saves.delete(game_id)
        self._refresh(self._count, self.cursor)

    def _show_older(self) -> None:
        self._refresh(self._count + _AT_ONCE, self._count)

    def _refresh(self, count: int, cursor: int) -> None:
        self.shell.close()
        open_history(self.shell, self._games, count, cursor)

    def _resume(self, game_id: int) -> None:
        self.shell.close()  # The history is closed, as playing would make it out of date.
        self.shell.resume(game_id)

    def _review(self, game_id: int) -> None:
        self.shell.review(self.shell.saves.load(game_id))

    def _replay(self, game_id: int) -> None:
        game = open_record(self._games, self.shell.saves, game_id)
        self.shell.read(_(game.spec.title), game.transcript())
