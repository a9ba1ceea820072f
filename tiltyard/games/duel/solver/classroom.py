"""A class's round robin: each student's bot and build against each other's."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from math import ceil
from typing import NamedTuple, TypeVar

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.files.roster import Roster, Student
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.solver.meeting import Meeting, meet, try_out
from tiltyard.games.duel.solver.tournament import Awaiting, Score, mean_score, sampled_score
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Figures
from tiltyard.solving.workers import cores, in_processes

T = TypeVar("T")
Group = tuple[int, ...]
"""Places in the roster."""
_FIGHTS_EACH = 400  # by default, which makes a score's interval about five points either way


class Results(NamedTuple):
    """A student's results, against one foe or against all."""

    score: Score
    counts: Counter[str]  # wins, draws and losses; among them, stand_offs and forfeits

    def figures(self) -> Figures:
        kinds = ("wins", "draws", "losses", "stand_offs", "forfeits")
        return {**self.score.figures(), **{kind: self.counts[kind] for kind in kinds}}


class Classroom(NamedTuple):
    rules: DuelRules
    students: list[Student]
    fights: int  # in each seating
    seed: int
    withdrawn: dict[int, Refusal]  # by the student's place in the roster, as below
    meetings: dict[tuple[int, int], Meeting]  # the earlier place first

    def against(self, one: int, other: int) -> Results:
        """One who is withdrawn loses every fight, even to another such."""
        total = 2 * self.fights
        if one in self.withdrawn:
            return Results(Score(0, 0), Counter(losses=total, forfeits=total))
        if other in self.withdrawn:
            return Results(Score(1, 0), Counter(wins=total))
        side, counts = int(one > other), Counter[str]()
        for (winner, ending), count in self.meeting(one, other).verdicts.items():
            counts["draws" if winner is None else "wins" if winner == side else "losses"] += count
            counts["stand_offs"] += count * (ending == "stand-off")
            counts["forfeits"] += count * (ending == "forfeit" and winner != side)
        return Results(sampled_score(counts["wins"] + counts["draws"] / 2, total), counts)

    def overall(self, one: int) -> Results:
        """Wins over the withdrawn would flatter all, so they count only for a last survivor."""
        results = [self.against(one, other) for other in self.still_in(one) or self.foes(one)]
        counts = sum((met.counts for met in results), Counter[str]())
        return Results(mean_score([met.score for met in results]), counts)

    def ranking(self) -> list[int]:
        places = range(len(self.students))
        return sorted(
            places, key=lambda one: (-self.overall(one).score.mean, one in self.withdrawn)
        )

    def rows(self) -> list[Figures]:
        """The ranking as `--json` gives it."""
        totals = {one: self.overall(one) for one in self.ranking()}
        scores = [round(total.score.mean, 9) for total in totals.values()]
        return [
            {
                "place": scores.index(score) + 1,  # Equal scores share a place.
                "name": student.name,
                "bot": student.bot,
                "build": str(student.build or ""),
                **totals[one].figures(),
                "against": {
                    self.students[other].name: self.against(one, other).figures()
                    for other in self.foes(one)
                },
                "withdrawn": one in self.withdrawn,
                "forfeit": explain(cause) if (cause := self.first_forfeit(one)) else None,
            }
            for one, score in zip(totals, scores, strict=True)
            for student in [self.students[one]]
        ]

    def first_forfeit(self, one: int) -> Refusal | None:
        if one in self.withdrawn:
            return self.withdrawn[one]
        return next(filter(None, (self.cause(one, other) for other in self.still_in(one))), None)

    def printed(self, one: int) -> str:
        """The end of what a student's bot had printed by its first forfeit."""
        return str(cause.facts.get("printed", "")) if (cause := self.first_forfeit(one)) else ""

    def cause(self, one: int, other: int) -> Refusal | None:
        """The cause of one's first forfeit to the other. Neither may be withdrawn."""
        return self.meeting(one, other).causes.get(int(one > other))

    def meeting(self, one: int, other: int) -> Meeting:
        return self.meetings[min(one, other), max(one, other)]

    def still_in(self, one: int) -> list[int]:
        return [other for other in self.foes(one) if other not in self.withdrawn]

    def foes(self, one: int) -> Iterator[int]:
        return (other for other in range(len(self.students)) if other != one)


def class_tournament(
    rules: DuelRules,
    roster: Roster,
    fights: int | None,
    seed: int,
    jobs: int | None = None,
    progress: Progress = unwatched,
    awaiting: Awaiting = lambda _names: None,
) -> Classroom:
    """Every bot first has a trial fight, so that one that hangs is waited for only once."""
    students, jobs = roster.students, jobs or cores()
    fights = fights or min(ceil(_FIGHTS_EACH / 2 / (len(students) - 1)), 100)

    def each(work: Callable[..., T], groups: Sequence[Group], progress: Progress) -> Iterator[T]:
        """The results come in order, so the next group is the one that is waited for."""
        names = ([students[place].name for place in group] for group in groups)
        awaiting(next(names, []))
        for done, result in enumerate(in_processes(work, zip(groups), jobs), 1):
            awaiting(next(names, []))
            progress(done / len(groups))
            yield result

    places = range(len(students))
    causes = each(partial(_try_out, rules, roster), list(zip(places)), part(progress, 0, 0.02))
    withdrawn = {place: cause for place, cause in enumerate(causes) if cause}
    pairs = list(combinations((place for place in places if place not in withdrawn), 2))
    meetings = each(partial(_meet, rules, roster, fights, seed), pairs, part(progress, 0.02, 1))
    return Classroom(
        rules, students, fights, seed, withdrawn, dict(zip(pairs, meetings, strict=True))
    )


def _try_out(rules: DuelRules, roster: Roster, alone: Group) -> Refusal | None:
    return try_out(rules, roster.folder, roster.students[alone[0]])


def _meet(rules: DuelRules, roster: Roster, fights: int, seed: int, pair: Group) -> Meeting:
    one, other = pair
    two = roster.students[one], roster.students[other]
    return meet(rules, roster.folder, two, fights, seed + (one << 72) + (other << 64))
