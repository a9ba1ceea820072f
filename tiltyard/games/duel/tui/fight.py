"""A fight on the screen: the gauges, the field, and the tale of the latest rounds."""

from functools import partial
from typing import Any, cast

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Show
from tiltyard.frontends.tui.paint import FAINT, centred, painted, stacked, styled, wrapped
from tiltyard.games.duel.art import READY, VICTOR
from tiltyard.games.duel.presenter import Bout
from tiltyard.games.duel.text import screen as words
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.games.duel.tui.field import field
from tiltyard.i18n.lines import Lines
from tiltyard.session.messages import forfeited
from tiltyard.session.pages.game import GamePage
from tiltyard.session.session import Session

_TALE_ROUNDS = 10


class FightPage(GamePage):
    DEFAULT_CSS = """
    FightPage #gauges { height: 3; }
    FightPage #gauges Canvas { padding: 0 2; }
    FightPage #field { height: 1fr; }
    FightPage #tale { height: 16h; min-height: 3; max-height: 10; padding: 0 1; }
    FightPage.coached #tale { height: 10h; min-height: 2; }
    """

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__(session, coached)
        self._narrator = cast(DuelNarrator, session.narrator)
        self._game = self._narrator.game
        self._bout = Bout(self._game, self._game.start())
        self._speed: float = 1

    def aside(self) -> str:
        return words.round_number(self._bout.round_number)

    def explanation(self) -> Lines:
        return [*self._narrator.introductions(), *words.fight_explanation(self._game.rules)]

    def stage(self) -> ComposeResult:
        with Horizontal(id="gauges"):
            for seat in (0, 1):
                yield Canvas(partial(self._draw_gauges, seat))
        yield Canvas(self._draw_field, id="field")
        yield Canvas(self._draw_tale, id="tale")

    def redraw(self) -> None:
        self.set_class(self.coach.is_wanted and not self.match.outcome, "coached")
        super().redraw()

    def is_forced(self, state: Any) -> bool:
        return len(self._game.choices(state)) == 1

    def present(self, step: Step[Any]) -> Show:
        is_followed = step.number + 1 < len(self.match.moves)
        if step.events:
            for seconds in self._bout.present(step.before, step.move, is_followed):
                yield seconds / self._speed

    @property
    def _is_forfeited(self) -> bool:
        return self.match.is_forfeited and not self.is_showing

    def _draw_gauges(self, seat: int, width: int, _height: int) -> Content:
        is_asked = self.is_asking and self.match.mover == seat
        about = f"{words.player(self.session.record.players[seat])} · {self._game.builds[seat]}"
        name = "▶ " * is_asked + self._narrator.names[seat]
        return stacked(self._bout.gauges(seat, name, about, width))

    def _draw_field(self, width: int, height: int) -> Content:
        if self._is_forfeited:
            poses = [READY if seat == self.match.mover else VICTOR for seat in (0, 1)]
            return field(poses, [Content(), Content()], width, height)
        return self._bout.field(width, height)

    def _draw_tale(self, width: int, height: int) -> Content:
        """The latest rounds that fit whole, the older ones dimmed, and then what is awaited."""
        narrator, rounds = self._narrator, self._bout.shown.recent[-_TALE_ROUNDS:]
        rows = wrapped(self._last_words(), width)
        for played in reversed(rounds):
            deeds = Content(f"{played.number}. {narrator.deeds(played)}")
            effect = painted(narrator.effect(played))
            is_short = deeds.cell_length + effect.cell_length < width
            told = [deeds + " " + effect] if is_short else [deeds, effect]
            is_latest = played is rounds[-1]
            lines = wrapped(told if is_latest else [styled(t.plain, FAINT) for t in told], width)
            if len(lines) + len(rows) > height and not is_latest:
                break
            rows = lines + rows
        return stacked(centred(row.rstrip(), width) for row in rows[-height:])

    def _last_words(self) -> list[Content]:
        if self.is_showing:
            return []
        if outcome := self.match.outcome:
            closing = self._narrator.closing(self._bout.shown, outcome)[1:]
            cause = [painted(forfeited())] if self._is_forfeited else []
            return [*cause, Content(" ").join(map(painted, closing)).stylize("bold")]
        if self.session.record.players == (HUMAN, HUMAN):
            seat = self.match.mover
            return [painted(words.secret_turn(self._narrator.names, seat))]
        return [] if self._bout.shown.rounds else [painted(words.herald())]
