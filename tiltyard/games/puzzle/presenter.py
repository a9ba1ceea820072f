"""Follows a puzzle in the saga's arena."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.puzzle.rules.game import AGAIN, RESIGN, Attempt
from tiltyard.games.puzzle.rules.puzzle import is_ended
from tiltyard.games.puzzle.text import LESSON_TITLES, PuzzleNarrator
from tiltyard.games.puzzle.view import PuzzleView
from tiltyard.games.saga.presenter.arena import DuelArena
from tiltyard.games.saga.rules.events import Exchanged
from tiltyard.games.saga.text.offer import Offer
from tiltyard.games.saga.view import Rival, choices
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Lines, Row
from tiltyard.session.page import Action
from tiltyard.session.presenter import Animation, Make, Presenter
from tiltyard.session.screen import Choice, Ending


class PuzzlePresenter(Presenter[PuzzleNarrator]):
    def __init__(self, narrator: PuzzleNarrator) -> None:
        super().__init__(narrator)
        # After the last lesson Enter goes to the hall, which then leads with the saga.
        self.leads_on = narrator.number != len(LESSON_TITLES)
        self._arena = DuelArena(self.state.duel)
        self._last: Exchanged | None = None

    @property
    def is_in_fight(self) -> bool:
        return True

    def present(self, step: Step[Attempt], is_followed: bool) -> Animation:
        self._last = None
        for event in step.events:
            if isinstance(event, Exchanged):
                yield from self._arena.play(event, None)
                self._last = event
            else:
                self._arena, self.cursor = DuelArena(step.after.duel), 0
                yield event
        self.state = step.after
        if self.state.duel.tell:
            self._arena.show_tell(self.state.duel)

    def view(self, asked: Attempt | None, outcome: Outcome | None) -> PuzzleView:
        narrator, puzzle = self.narrator, self.narrator.game.puzzle
        looks = narrator.game.content.rivals[puzzle.rival]
        rival = Rival(puzzle.rival, narrator.text.rival, looks.colours, looks.head)
        is_over = is_ended(narrator.game.terms, self.state.duel)
        return PuzzleView(
            title=narrator.title(),
            heading=_("Try {n}").format(n=self.state.number),
            goal=[] if outcome else [narrator.goal()],
            arena=self._arena.scene(
                narrator.text, rival, puzzle.tells[self.state.duel.rounds + 1 :]
            ),
            is_out=is_over and not outcome,
            offers=self._offers(),
            is_asked=asked is not None,
            lines=narrator.closing(self.state, outcome)[1:] if outcome else self._lines(asked),
        )

    def actions(self, asked: Attempt, make: Make) -> Sequence[Action]:
        listed = [Action(one, partial(make, one.move)) for one in choices(self._offers())]
        again = Choice("R", _("try again"), "footer" if listed else "button", AGAIN)
        resign = Choice("A", _("show the answer"), "button", RESIGN, is_grave=True)
        others = (one for one in (again, resign) if one.move in self.narrator.game.choices(asked))
        return [*listed, *(Action(one, partial(make, one.move)) for one in others)]

    def ending(self, outcome: Outcome) -> Ending:
        return Ending(outcome.result, _("Solved!") if outcome.result == "win" else _("Not solved"))

    def again_label(self) -> str:
        return (
            _("the next lesson") if self.narrator.is_lesson and self.leads_on else _("the next one")
        )

    def help(self) -> Blocks:
        return self.narrator.rules()

    def _offers(self) -> list[Offer]:
        is_over = is_ended(self.narrator.game.terms, self.state.duel)
        return [] if is_over else self.narrator.offers(self.state)

    def _lines(self, asked: Attempt | None) -> Lines:
        said = self.narrator.text.round(self._last) if self._last else []
        last = [Row(tuple(Line(f"{text} ", tone) for text, tone in said))] * bool(said)
        return [*last, *(self.narrator.tells(asked) if asked else ())]
