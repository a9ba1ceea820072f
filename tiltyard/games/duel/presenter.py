"""What is on show of a fight: both moves are revealed at once, and then what came of them."""

from textual.content import Content

from tiltyard.core.rules import UNIT
from tiltyard.frontends.tui.page import Show
from tiltyard.frontends.tui.paint import FAINT, styled
from tiltyard.games.duel.art import COLOURS, FALLEN, HIT, READY, VICTOR
from tiltyard.games.duel.rules.game import Duel, DuelState, Round
from tiltyard.games.duel.text import screen as words
from tiltyard.games.duel.text.words import action
from tiltyard.games.duel.tui.field import field, fitted_to, gauge


class Bout:
    def __init__(self, game: Duel, start: DuelState) -> None:
        self.shown = self._start = start
        self._game = game
        self._poses = [READY, READY]
        self._revealed: tuple[str, ...] = ()
        self._wounds = [0, 0]

    @property
    def round_number(self) -> int:
        """The one being fought, or the last."""
        return self.shown.rounds + (not self._game.outcome(self.shown))

    def present(self, before: DuelState, move: str, is_followed: bool) -> Show:
        """A choice alone shows nothing: only a finished round does."""
        after, events = self._game.after(before, move)
        for played in (event for event in events if isinstance(event, Round)):
            self._poses, self._revealed, self._wounds = [READY, READY], (), [0, 0]
            yield 0.15
            self._poses, self._revealed = list(played.actions), played.actions
            yield 0.45
            self.shown = after
            if played.landed is not None:
                victim = 1 - played.landed
                self._poses[victim] = HIT
                self._wounds[victim] = before.health[victim] - played.health[victim]
            if is_followed or self._game.outcome(after):
                yield 0.9  # time to read it, before what follows unasked
            if 0 in played.health:
                self._poses = [VICTOR if health else FALLEN for health in played.health]

    def gauges(self, seat: int, name: str, about: str, width: int) -> list[Content]:
        labels, state = words.labels(), self.shown
        size = max(len(labels["health"]), len(labels["stamina"])) + 1
        health, stamina = (labels[one].ljust(size) for one in ("health", "stamina"))
        full, fresh = self._start.health[seat], self._game.builds[seat].endurance * UNIT
        return [
            fitted_to(styled(name, f"bold {COLOURS[seat]}"), width - len(about) - 1)
            + styled(f" {about}", FAINT),
            gauge(health, state.health[seat], full, self._wounds[seat], "$success", width),
            gauge(stamina, state.stamina[seat], fresh, 0, "$primary", width),
        ]

    def field(self, width: int, height: int) -> Content:
        captions = [Content(), Content()]
        for seat, move in enumerate(self._revealed):
            captions[seat] = styled(f" {action(move).upper()} ", "bold")
            if wound := self._wounds[seat]:
                captions[seat] += styled(f"{words.wound(wound)} ", "bold $text-error")
        return field(self._poses, captions, width, height)
