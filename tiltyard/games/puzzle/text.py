"""A puzzle in words."""

from tiltyard.core.game import Outcome
from tiltyard.core.record import Record
from tiltyard.games.puzzle.rules.game import AGAIN, RESIGN, Attempt, BegunAgain, Solving
from tiltyard.games.puzzle.rules.puzzle import is_ended, winning_lines
from tiltyard.games.saga.rules.events import Exchanged
from tiltyard.games.saga.text import moves
from tiltyard.games.saga.text.duels import DuelText
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.language import N_, _, ngettext
from tiltyard.i18n.lines import Line, Lines, Option, Question, printable
from tiltyard.session.narrator import Narrator

LESSON_TITLES = (
    N_("Strike and rest"),
    N_("The block"),
    N_("The clash"),
    N_("A round ahead"),
    N_("Out of breath"),
)
_LESSONS = (
    N_("A strike costs stamina, and a rest brings it back. Strike when he is open."),
    N_("A block stops a half strike, and answers it."),
    N_("When both attack, one lands. A half strike beats a strike; a tie goes to the rival."),
    N_("Look at the next tell. A wind-up makes the blow after it heavier."),
    N_("A bash drains stamina. A rival who cannot pay for his move must rest."),
)


class PuzzleNarrator(Narrator[Solving]):
    leaving_key = "Q"

    def __init__(self, game: Solving, record: Record) -> None:
        super().__init__(game, record)
        self.names = Names(game.words)
        self.number: int = record.setup.get("number", 0)

    @property
    def text(self) -> DuelText:
        return DuelText(
            self.names, self.game.terms, self.names.of("rivals", self.game.puzzle.rival)
        )

    @property
    def is_lesson(self) -> bool:
        return 0 < self.number <= len(_LESSONS)

    def summary(self) -> str:
        if self.is_lesson:
            return _("lesson {n} of {count}").format(n=self.number, count=len(_LESSONS))
        day = printable(str(self.record.setup.get("daily", "")))[:10]
        return day or _("No. {n}").format(n=self.number)

    def title(self) -> str:
        return _("Puzzle") + f": {self.summary()}"

    def goal(self) -> Line:
        count = len(self.game.puzzle.tells)
        goal = ngettext("Win in {n} round.", "Win in {n} rounds.", count).format(n=count)
        hint = _(_LESSONS[self.number - 1]) if self.is_lesson else _("There is exactly one way.")
        return Line(f"{goal} {hint}")

    def opening(self) -> Lines:
        return [Line(self.title(), "title"), self.goal(), Line(_("? lists all the moves."), "note")]

    def rules(self) -> Lines:
        """Both sides' moves, and how a puzzle differs from the saga."""
        terms, lines = self.game.terms, list[Line]()
        for title, side in ((_("Your moves"), terms.knight), (self.text.rival, terms.rival)):
            lines += [Line(), Line(title, "title"), *moves.listed(self.names, side)]
        sure = _(
            "No tell lies here. In a clash a half strike beats a strike, and like blows go to the "
            "rival. A round without a wound brings turnips, for 1 each. If both fall, you lose."
        )
        return [self.goal(), Line(sure), *lines]

    def tells(self, state: Attempt) -> list[Line]:
        """The rival's move now, and all that he means to do after it."""
        duel, name = state.duel, self.names.move
        if is_ended(self.game.terms, duel):
            fell = _("You have fallen.") if duel.is_over else _("The rival is still standing.")
            return [Line(fell, "bad")]
        later = self.game.puzzle.tells[duel.rounds + 1 :]
        told = _("Then: {moves}.").format(moves=", ".join(map(name, later)))
        now = Line(
            _("{name}'s move: {move}.").format(name=self.text.rival, move=name(duel.tell).upper()),
            "title",
        )
        return [now, Line(told if later else _("This is the last round."), "note")]

    def offers(self, state: Attempt) -> list[Offer]:
        again = Offer(AGAIN, _("Try again"), _("from the first round"))
        if is_ended(self.game.terms, state.duel):
            return [again, Offer(RESIGN, _("Show the answer"), _("the puzzle stays unsolved"))]
        return self.text.offers(state.duel)

    def describe(self, event: Exchanged | BegunAgain, before: Attempt) -> Lines:
        if isinstance(event, BegunAgain):
            return [Line(), Line(_("Try {n}").format(n=event.number), "title")]
        return self.text.round(event)

    def question(self, view: Attempt) -> Question:
        lines, options = [Line(), *self.text.condition(view.duel), *self.tells(view)], []
        keyed = [(str(number), one) for number, one in enumerate(self.offers(view), 1)]
        if is_ended(self.game.terms, view.duel):  # No key of a move may give the puzzle up.
            keyed = list(zip("RA", self.offers(view), strict=True))
        elif view.duel.rounds:
            keyed.append(("R", Offer(AGAIN, _("Try again"), _("from the first round"))))
        for key, one in keyed:
            lines.append(
                Line(f"{'- ' if one.disabled_reason else f'{key}.'} {one.label} — {one.terms}")
            )
            options += [Option(key, one.move, one.label)] * (not one.disabled_reason)
        return Question(lines, _("Choose option:"), options, {"?": self.rules})

    def closing(self, state: Attempt, outcome: Outcome) -> Lines:
        found = winning_lines(self.game.puzzle, self.game.content)
        answer = "; ".join(" → ".join(map(self.names.move, one)) for one in found[:1])
        verdict = Line(_("Solved!"), "good") if state.duel.is_won else Line(_("Not solved"), "bad")
        lines = [
            Line(),
            verdict,
            *[Line(_("The answer: {moves}.").format(moves=answer))] * bool(found),
        ]
        if self.number == len(_LESSONS):
            last = _(
                "That is the last lesson. In the saga a tell may be a feint, and a clash is luck."
            )
            lines.append(Line(last, "note"))
        if not self.is_lesson:
            lines += [Line(), Line(_("To share"), "title"), Line(self.result(state))]
        return lines

    def result(self, state: Attempt) -> str:
        """One line to share, which gives nothing of the answer away."""
        told = _("Tiltyard, puzzle {which}: solved. Tries: {n}.")
        if not state.duel.is_won:
            told = _("Tiltyard, puzzle {which}: not solved. Tries: {n}.")
        return told.format(which=self.summary(), n=state.number)
