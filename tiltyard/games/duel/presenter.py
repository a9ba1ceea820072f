"""Follows a duel, and says what is on show: first both moves, and then what came of them."""

from functools import lru_cache

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import FORFEIT, Step
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR
from tiltyard.games.duel.rules.game import DuelState, DuelView, Round
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.text import words
from tiltyard.games.duel.text.help import fight_explanation, tips
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.games.duel.view import FieldView, Fighter, Preview
from tiltyard.i18n.language import _, current
from tiltyard.i18n.lines import Blocks, Line, Lines, Row
from tiltyard.session.messages import forfeited
from tiltyard.session.presenter import Animation, Presenter
from tiltyard.session.screen import Ending
from tiltyard.session.view import Meter

_ROUNDS_TOLD = 10


class DuelPresenter(Presenter[DuelNarrator]):
    def __init__(self, narrator: DuelNarrator) -> None:
        super().__init__(narrator)
        self._game = narrator.game
        # Only finished rounds change the fighters on show, so they cannot betray a secret move.
        self._fighters = [
            Fighter(Meter(health / UNIT, health / UNIT), Meter(stamina / UNIT, stamina / UNIT))
            for health, stamina in zip(self.state.health, self.state.stamina, strict=True)
        ]
        self._told = lru_cache(_ROUNDS_TOLD + 1)(self._tell)  # Each screen repeats the last rounds.

    @property
    def is_in_fight(self) -> bool:
        return True

    def present(self, step: Step[DuelState], is_followed: bool) -> Animation:
        for played in (event for event in step.events if isinstance(event, Round)):
            self._show_moves(("", ""))
            yield 0.15
            self._show_moves(played.actions)
            yield 0.45
            self._show_result(played)
            self.state = step.after
            yield played
            if is_followed or self._game.outcome(self.state):
                yield 0.9  # This leaves time to read the round before the next one begins.
            if 0 in played.health:
                self._fighters = [
                    one._replace(pose=VICTOR if one.health.amount else FALLEN)
                    for one in self._fighters
                ]

    def view(self, asked: DuelView | None, outcome: Outcome | None) -> FieldView:
        return FieldView(
            round=self.state.rounds + (not self._game.outcome(self.state)),
            fighters=[self._fighter(seat, outcome) for seat in (0, 1)],
            asked_seat=asked.seat if asked else None,
            previews=[_preview(asked, move) for move in ACTIONS] if asked else [],
            lines=[*self._latest_rounds(), *self._last_words(asked, outcome)],
        )

    def ending(self, outcome: Outcome) -> Ending:
        """Where no one person has played against the computer, it names the winner."""
        players, winner = self.narrator.record.players, int(outcome.result == "loss")
        if outcome.result == "draw":
            return super().ending(outcome)
        if players.count(HUMAN) != 1:
            return Ending("win", _("{name} wins!").format(name=self.narrator.names[winner]))
        return super().ending(
            Outcome("win" if players[winner] == HUMAN else "loss", outcome.ending)
        )

    def hand_over(self, seat: int) -> tuple[Line, str]:
        name, other = self.narrator.names[seat], self.narrator.names[1 - seat]
        call = _("{name} is next. {other}, hand over and look away.").format(name=name, other=other)
        return Line(call, "title"), _("{name} is here").format(name=name)

    def tips(self, asked: DuelView) -> dict[str, str]:
        return tips(asked.rules)

    def help(self) -> Blocks:
        return [*self.narrator.introductions(), *fight_explanation(self._game.rules)]

    def _show_moves(self, moves: tuple[str, str]) -> None:
        self._fighters = [
            Fighter(one.health._replace(lost=0), one.stamina, move or READY, move)
            for one, move in zip(self._fighters, moves, strict=True)
        ]

    def _show_result(self, played: Round) -> None:
        for seat, one in enumerate(self._fighters):
            self._fighters[seat] = one._replace(
                health=one.health.moved_to(played.health[seat] / UNIT),
                stamina=one.stamina._replace(amount=played.stamina[seat] / UNIT),
                pose=HIT if played.landed == 1 - seat else one.pose,
            )

    def _fighter(self, seat: int, outcome: Outcome | None) -> Fighter:
        fighter = self._fighters[seat]
        if outcome and outcome.ending == FORFEIT:
            winner = 0 if outcome.result == "win" else 1
            fighter = fighter._replace(pose=VICTOR if seat == winner else READY)
        player = words.played_by(self.narrator.record.players[seat])
        about = f"{player} · {self._game.builds[seat]}"
        call = words.action(fighter.move) if fighter.move else ""
        return fighter._replace(name=self.narrator.names[seat], about=about, call=call.upper())

    def _latest_rounds(self) -> Lines:
        lines: list[Line | Row] = []
        for played in self.state.recent[-_ROUNDS_TOLD:]:
            deeds, effect = self._told(played, current())
            is_latest = played.number == self.state.rounds
            lines += [
                Row((Line(deeds), effect)) if is_latest else Line(deeds + effect.text, "faint")
            ]
        return lines

    def _tell(self, played: Round, _language: str) -> tuple[str, Line]:
        return f"{played.number}. {self.narrator.deeds(played)} ", self.narrator.effect(played)

    def _last_words(self, asked: DuelView | None, outcome: Outcome | None) -> Lines:
        names = self.narrator.names
        if outcome:
            closing = self.narrator.closing(self.state, outcome)
            verdict = " ".join(one.text for one in closing if isinstance(one, Line)).strip()
            return [*[forfeited()] * (outcome.ending == FORFEIT), Line(verdict, "title")]
        if asked and self.narrator.is_secret:
            call = _("{name}, choose while {other} looks away.")
            if asked.seat:
                call = _("The first move is made, and hidden. {name}, now yours.")
            return [Line(call.format(name=names[asked.seat], other=names[1 - asked.seat]), "title")]
        herald = _("The trumpets sound. Both choose in secret, and both move at once.")
        return [] if self.state.rounds or self.narrator.is_secret else [Line(herald, "voice")]


def _preview(asked: DuelView, move: str) -> Preview:
    table = asked.me.moves
    change = -table.of(move).cost
    if move in asked.legal_moves:
        change = table.stamina_after(asked.me.stamina, move) - asked.me.stamina
    return Preview(move, words.action(move), change / UNIT, table.of(move).damage / UNIT)
