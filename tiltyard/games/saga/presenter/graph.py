"""Stepping through a finished run along its graph, to play again from any point."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.record import Record
from tiltyard.games.saga.rules import history
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.text import graph
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.retry import retried
from tiltyard.session.screen import Screen


class GraphPage(Page):
    def __init__(self, shell: Shell, names: Names, state: SagaState, played: Record) -> None:
        super().__init__(shell)
        self._names, self._played, self._points = names, played, history.points(state)
        self.cursor = self._turn = history.turning_point(self._points, state.run, names.winners)

    def draw(self) -> Screen:
        heading = [Line(_("The turning point"), "title")] * (self.cursor == self._turn)
        lines = [*heading, Line(graph.told(self._names, self._points, self.cursor))]
        chart = graph.chart(self._points, self._turn)
        return Screen("saga/graph", _("The graph of the run"), lines=lines, chart=chart)

    def actions(self) -> Sequence[Action]:
        return [
            action("R", _("play again from here"), self._retry, "button"),
            action("left", _("earlier"), partial(self.point, self.cursor - 1)),
            action("right", _("later"), partial(self.point, self.cursor + 1)),
        ]

    def point(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self._points) - 1), 0)

    def help(self) -> Blocks:
        return [
            Line(
                _("The run begins again just before that choice, with new luck. It opens no rung.")
            )
        ]

    def _retry(self) -> None:
        self.shell.play(retried(self._played, self._points[self.cursor].moment.number))
