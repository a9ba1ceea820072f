"""A fight on screen: both moves are revealed at once, and then what came of them."""

from typing import Any

from tiltyard.core.game import Outcome
from tiltyard.core.match import FORFEIT, Step
from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR, figure
from tiltyard.games.duel.rules.game import DuelState, DuelView, Round
from tiltyard.games.duel.text import words
from tiltyard.games.duel.text.help import fight_explanation, tips
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Lines, Row
from tiltyard.i18n.numbers import from_units
from tiltyard.session.messages import forfeited
from tiltyard.session.presenter import Animation, Presenter
from tiltyard.session.screen import Colour, Figure, Gauge, Screen


class DuelPresenter(Presenter[DuelNarrator]):
    """It follows the rounds' events alone, so a secret choice cannot reach the screen."""

    def __init__(self, narrator: DuelNarrator, start: DuelState | None = None) -> None:
        super().__init__(narrator)
        self.state = self._start = start or narrator.game.start()
        self._poses = [READY, READY]
        self._revealed: tuple[str, ...] = ()
        self._wounds = [0, 0]

    @property
    def round_number(self) -> int:
        """The round being fought, or the last one."""
        return int(self.state.rounds) + (not self.narrator.game.outcome(self.state))

    @property
    def is_in_fight(self) -> bool:
        return True

    def present(self, step: Step[Any], is_followed: bool) -> Animation:
        for played in (event for event in step.events if isinstance(event, Round)):
            self._poses, self._revealed, self._wounds = [READY, READY], (), [0, 0]
            yield 0.15
            self._poses, self._revealed = list(played.actions), played.actions
            yield 0.45
            if played.landed is not None:
                victim = 1 - played.landed
                self._poses[victim] = HIT
                self._wounds[victim] = self.state.health[victim] - played.health[victim]
            recent = (*self.state.recent[-9:], played)
            self.state = DuelState(played.health, played.stamina, played.number, (), recent)
            if is_followed or self.narrator.game.outcome(self.state):
                yield 0.9  # This leaves time to read the round before the next one begins.
            if 0 in played.health:
                self._poses = [VICTOR if health else FALLEN for health in played.health]

    def draw(self, view: DuelView | None, outcome: Outcome | None) -> Screen:
        narrator = self.narrator
        if outcome and outcome.ending == FORFEIT:
            self._poses = [VICTOR, READY] if outcome.result == "win" else [READY, VICTOR]
        lines: list[Line | Row] = []
        for played in self.state.recent:
            deeds, effect = f"{played.number}. {narrator.deeds(played)}", narrator.effect(played)
            is_latest = played is self.state.recent[-1]
            lines.append(
                Row((Line(f"{deeds} "), effect))
                if is_latest
                else Line(f"{deeds} {effect.text}", "faint")
            )
        return Screen(
            "duel/field",
            subtitle=_("Round {number}").format(number=self.round_number),
            scene=[self._fighter(seat, view is not None and view.seat == seat) for seat in (0, 1)],
            lines=[*lines, *self._last_words(view, outcome)],
        )

    def hand_over(self, seat: int) -> tuple[Line, str]:
        name, other = self.narrator.names[seat], self.narrator.names[1 - seat]
        call = _("{name} is next. {other}, hand over and look away.")
        return Line(call.format(name=name, other=other), "title"), _("{name} is here").format(
            name=name
        )

    def tips(self, view: DuelView) -> dict[str, str]:
        return tips(view.rules)

    def help(self) -> Blocks:
        return [*self.narrator.introductions(), *fight_explanation(self.narrator.game.rules)]

    def _fighter(self, seat: int, is_asked: bool) -> Figure:
        def gauge(label: str, amount: int, most: int, colour: Colour, lost: int = 0) -> Gauge:
            count = f"{from_units(amount)}/{from_units(most)}"
            return Gauge(label, count, amount / most, colour, lost / most)

        narrator, wound, pose = self.narrator, self._wounds[seat], self._poses[seat]
        done = [Line(words.action(move).upper()) for move in self._revealed[seat : seat + 1]]
        return Figure(
            "fighter",
            figure(seat, pose),
            "▶ " * is_asked + narrator.names[seat],
            done + [Line(f"-{from_units(wound)}♥", "bad")] * bool(wound),
            [
                gauge(
                    _("Health"), self.state.health[seat], self._start.health[seat], "green", wound
                ),
                gauge(_("Stamina"), self.state.stamina[seat], self._start.stamina[seat], "gold"),
            ],
            f"{words.played_by(narrator.record.players[seat])} · {narrator.game.builds[seat]}",
            pose,
        )

    def _last_words(self, view: DuelView | None, outcome: Outcome | None) -> Lines:
        names = self.narrator.names
        if outcome:
            closing = (
                one for one in self.narrator.closing(self.state, outcome) if isinstance(one, Line)
            )
            verdict = Line(" ".join(one.text for one in closing).strip(), "title")
            return [*[forfeited()] * (outcome.ending == FORFEIT), verdict]
        if view and self.narrator.is_secret:
            call = _("{name}, choose while {other} looks away.")
            if view.seat:
                call = _("The first move is made, and hidden. {name}, now yours.")
            return [Line(call.format(name=names[view.seat], other=names[1 - view.seat]), "title")]
        herald = _("The trumpets sound. Both choose in secret, and both move at once.")
        return [] if self.state.rounds or self.narrator.is_secret else [Line(herald, "voice")]
