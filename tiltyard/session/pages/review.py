"""Stepping through a finished game, along the chart of its winning chances."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tiltyard.core.advice import ERRORS, Review
from tiltyard.core.game import HUMAN
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, on_keys, section
from tiltyard.session.coach import review_text as text
from tiltyard.session.coach.advice_text import shown_advice
from tiltyard.session.coaching import Coach, has_two_sides, retry_of, review_title
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.records import Replayed
from tiltyard.session.screen import Figure, Screen


class ReviewPage(Page):
    def __init__(self, shell: Shell, game: Replayed, coach: Coach, review: Review) -> None:
        super().__init__(shell)
        self._game, self._coach, self._explainer = game, coach, coach.explainer
        self._show(review)

    def draw(self) -> Screen:
        review, title = self._review, review_title(self._game, self._review.seat)
        if not review.decisions:
            return Screen("text", title, lines=text.review_lines(self._explainer, review))
        decision, verdict = review.decisions[self.cursor], text.verdict(self._explainer, review)
        accuracy = "" if review.accuracy is None else verdict[0].text.rstrip(".")
        errors = sum(one.grade in ERRORS for one in review.decisions)
        summary = Line(_("Errors in all: {count}.").format(count=errors))
        if review.habit:
            summary = Line(_("You were predictable: see the full review."), "bad")
        count = len(review.decisions)
        advice = shown_advice(self._explainer, decision.view, decision.advice)
        return Screen(
            "review",
            title,
            accuracy,
            caption=_("{number} of {count}").format(number=decision.number, count=count),
            scene=[Figure("verdict", lines=[summary])],
            advice=advice._replace(reason=""),
            lines=text.explained(self._explainer, decision),
            table=text.reckoning(review),
            chart=text.standings_chart(review),
        )

    def actions(self) -> Sequence[Action]:
        switch = [action("T", _("other side"), self._switch)] * has_two_sides(self._game)
        if not (decisions := self._review.decisions):
            return switch
        actions = [
            action("left", _("earlier"), partial(self.point, self.cursor - 1)),
            action("right", _("later"), partial(self.point, self.cursor + 1)),
            action("home", "", partial(self.point, 0)),
            action("end", "", partial(self.point, len(decisions))),
        ]
        if errors := [one.number - 1 for one in decisions if one.grade in ERRORS]:
            following = next((index for index in errors if index > self.cursor), errors[0])
            actions.append(action("M", _("next error"), partial(self.point, following)))
        if self._game.record.players[self._review.seat] == HUMAN:
            actions.append(action("R", _("retry"), self._retry))
        return [*actions, *switch, action("S", _("full review"), self._read_in_full)]

    def point(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self._review.decisions) - 1), 0)

    def remembered(self) -> Any:
        return self._review.seat

    def restore(self, remembered: Any) -> None:
        if has_two_sides(self._game) and remembered == 1 - self._review.seat:
            self._switch()

    def help(self) -> Blocks:
        about = section(
            _("The review"),
            _("Each bar of the chart is one of your decisions; the last is the result."),
            _("A move is graded by what you could know, against a perfect opponent."),
            _("A move that you repeat too often is graded against the best answer to it."),
            _("The start, the errors, the guesses and luck add up to the result."),
            _("A retry plays again from the chosen decision, with new luck."),
        )
        return about + on_keys(
            _("The arrows or a click choose a decision. M goes to the next error.")
        )

    def _show(self, review: Review) -> None:
        self._review = review
        self.cursor = review.costliest[0].number - 1 if review.costliest else 0

    def _switch(self) -> None:
        self._show(self._coach.review(self._game, 1 - self._review.seat))

    def _retry(self) -> None:
        self.shell.play(retry_of(self._game, self._review.decisions[self.cursor]))

    def _read_in_full(self) -> None:
        self.shell.read(self.draw().title, text.review_lines(self._explainer, self._review))
