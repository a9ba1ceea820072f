"""How two builds fare under perfect play, against each other and against all the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.content import Content

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.paint import FAINT, bar, painted, stacked, styled
from tiltyard.games.duel.art import COLOURS
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.text import screen as words
from tiltyard.games.duel.tui.field import fitted_to
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Line
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.messages import progress_line, solving
from tiltyard.session.tasks import Job

Chances = dict[Build, dict[Build, float]]  # a build's chance to win, by foe


class MatchUps(Canvas):
    def __init__(self, builds: Callable[[], Sequence[Build]]) -> None:
        super().__init__(self._draw_chances, words.match_ups_title)
        self.is_busy = False
        self._builds = builds
        self._job: Job[Chances] | None = None

    def solve(self, rules: DuelRules) -> None:
        if self._job:
            self._job.cancel()
        self._job = Job(partial(_chances, rules))
        if not self.is_busy:
            self._watch()

    def on_unmount(self) -> None:
        if self._job:
            self._job.cancel()

    def _watch(self) -> None:
        self.is_busy = self._job is not None and not self._job.future.done()
        if self.is_busy:
            self.set_timer(0.1, self._watch)
        self.redraw()

    def _draw_chances(self, width: int, height: int) -> Content:
        if self._job is None:
            return Content()
        if self.is_busy:
            status = progress_line(solving(), self._job.share, self._job.seconds)
            meter = bar(self._job.share, width, "$primary")
            return stacked([Line(status), meter, words.no_need_to_wait()])
        try:
            chances = self._job.future.result()
        except Refusal as refusal:
            return painted(words.no_match_ups(explain(refusal)))
        first, second = self._builds()
        gap = [Content()] * (height > 6)
        half = width // 2 - 2
        left, right = (_foes(chances[one], half, height - 2 - len(gap)) for one in (first, second))
        middle = " " * (width - 2 * half)
        return stacked(
            [
                _tug_of_war(chances[first][second], chances[second][first], width),
                *gap,
                *(a + middle + b for a, b in zip(left, right, strict=True)),
            ]
        )


def _chances(rules: DuelRules, progress: Progress) -> Chances:
    with needing_libraries():
        from tiltyard.games.duel.solver.match_ups import match_ups

        builds, win = match_ups(rules, PERFECT, progress)
    rows = (dict(zip(builds, row, strict=True)) for row in win.tolist())
    return dict(zip(builds, rows, strict=True))


def _tug_of_war(first: float, second: float, width: int) -> Content:
    """Each fighter's share grows from his own side; what neither wins is left between them."""
    room = max(width - 17, 0)
    left = round(first * room)
    right = min(round(second * room), room - left)
    return Content("").join(
        [
            styled(words.chance(first).rjust(7) + " ", "bold"),
            styled("█" * left, COLOURS[0]),
            styled("░" * (room - left - right) + "│", FAINT),
            styled("█" * right, COLOURS[1]),
            styled(" " + words.chance(second), "bold"),
        ]
    )


def _foes(chances: dict[Build, float], width: int, count: int) -> list[Content]:
    """The easiest beside the hardest, under their headings."""
    # Rounded, so that noise in the last digits cannot reorder equals.
    ranked = sorted(chances, key=lambda foe: round(chances[foe], 9))
    count = min(max(count, 1), (len(ranked) + 1) // 2)
    size, longest = width // 2 - 1, max(len(str(foe)) for foe in ranked)
    columns = []
    for heading, foes, style in zip(
        words.foe_headings(), (ranked[::-1], ranked), ("$success", "$warning"), strict=True
    ):
        column = [fitted_to(styled(heading, FAINT), size)]
        for foe in foes[:count]:
            meter = bar(round(chances[foe], 3), max(size - longest - 8, 0), style)
            figure = words.chance(chances[foe]).rjust(7)
            column.append(Content(f"{foe!s:{longest}} ") + meter + figure)
        columns.append(column)
    return [fitted_to(a + "  " + b, width) for a, b in zip(*columns, strict=True)]
