"""The saved games: go on with an unfinished one, or look again at a finished one."""

from collections.abc import Sequence
from functools import lru_cache, partial

from tiltyard.core.history import History
from tiltyard.core.progress import Progress
from tiltyard.i18n.language import _, current
from tiltyard.i18n.lines import Blocks, Line, Table
from tiltyard.session.history import text
from tiltyard.session.page import Action, Page, Shell, action, file_action
from tiltyard.session.records import open_record
from tiltyard.session.screen import Screen
from tiltyard.session.spec import Games
from tiltyard.session.transfer import Checked, add_games, export_all, read_games

_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -1000, "end": 1000}


class HistoryPage(Page):
    def __init__(self, shell: Shell, games: Games, history: History) -> None:
        super().__init__(shell)
        self._games, self._history = games, history
        self._rows = lru_cache(lambda _language: text.game_rows(games, history))

    def draw(self) -> Screen:
        if not self._history.games:
            return Screen("text", _("History"), lines=[text.no_games()])
        listed = Table(self._rows(current()), "><<<<>", self.cursor)
        statistics = text.statistics(self._games, self._history)
        return Screen("history", _("History"), table=listed, lines=statistics)

    def actions(self) -> Sequence[Action]:
        return [*self._on_games(), *self._transfers()]

    def _on_games(self) -> Sequence[Action]:
        if not self._history.games:
            return ()
        game, labels = self._history.games[self.cursor], {"up": _("up"), "down": _("down")}
        opening = action("enter", _("go on"), partial(self._resume, game.id))
        if game.id in self._history.reviewable:
            opening = action("enter", _("review"), partial(self._review, game.id))
        elif game.result:
            opening = action("enter", _("read it again"), partial(self._replay, game.id))
        return [
            *(
                action(key, labels.get(key, ""), partial(self.point, self.cursor + by))
                for key, by in _STEPS.items()
            ),
            opening,
            action("S", _("statistics"), lambda: self.shell.read(_("History"), self.draw().lines)),
        ]

    def point(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), len(self._history.games) - 1)

    def help(self) -> Blocks:
        return [
            Line(_("History"), "title"),
            Line(_("Enter or a second click resumes a game, or opens a finished one.")),
            Line(_("The last column is your accuracy: 100 is perfect play, whatever the luck.")),
            Line(_("+ coached; * retried, and so left out of the win rates")),
            Line(_("S shows win rates, accuracy over time, and the dice against their odds.")),
        ]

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
        games = export_all(self.shell.saves, self.shell.warn)
        self.shell.browser.download = ("tiltyard-games.json", games.encode())

    def _import(self) -> None:
        def read(progress: Progress) -> list[Checked]:
            assert self.shell.browser
            with self.shell.browser.uploaded() as name:
                return read_games(self._games, name, progress)

        def add(checked: list[Checked]) -> None:
            self.shell.warn(add_games(self.shell.saves, checked))
            self.shell.close()
            self.shell.open_history()

        self.shell.wait(read, add)

    def _resume(self, game_id: int) -> None:
        self.shell.close()  # This list would be out of date afterwards.
        self.shell.resume(game_id)

    def _review(self, game_id: int) -> None:
        self.shell.review(self.shell.saves.load(game_id))

    def _replay(self, game_id: int) -> None:
        game = open_record(self._games, self.shell.saves, game_id)
        self.shell.read(_(game.spec.title), game.transcript())
