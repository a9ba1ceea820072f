"""A class's round robin: each student's bot and build against each other's."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import combinations
from math import ceil
from pathlib import Path
from typing import NamedTuple, TypeVar

from tiltyard.bots.handed_in import HandedIn, handed_in
from tiltyard.classroom.tournament.meeting import Entrant, Meeting, meet, try_out
from tiltyard.classroom.tournament.roster import Roster, Student
from tiltyard.classroom.tournament.strategies import Awaiting, Score, mean_score, sampled_score
from tiltyard.core.chance import dice
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.bots import DuelView
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Figures
from tiltyard.solving.workers import cores, in_processes

T = TypeVar("T")
Group = tuple[int, ...]
"""Places in the list of students, which is in the order of their names."""
Tasks = Mapping[Group, Sequence[object]]
_FIGHTS_EACH = 400  # With this default, a score's interval is about five points either way.


class Results(NamedTuple):
    """A student's results, against one foe or against all."""

    score: Score
    # It counts wins, draws and losses, and among them stand_offs and forfeits.
    counts: Counter[str]

    def figures(self) -> Figures:
        kinds = ("wins", "draws", "losses", "stand_offs", "forfeits")
        return {**self.score.figures(), **{kind: self.counts[kind] for kind in kinds}}


class Classroom(NamedTuple):
    rules: DuelRules
    students: list[Student]
    fights: int  # Each seating has so many.
    seed: int
    withdrawn: dict[int, Refusal]  # The keys are places in `students`.
    meetings: dict[Group, Meeting]  # Each key has two such places, the earlier first.

    def against(self, one: int, other: int) -> Results:
        """A withdrawn student loses every fight, even to another who is withdrawn."""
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
        """Wins over the withdrawn are left out, unless the student has no other foes."""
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
        return cause.printed if isinstance(cause := self.first_forfeit(one), Forfeit) else ""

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
    trust: bool = False,
) -> Classroom:
    """Every bot first has a trial fight, so that one that hangs is waited for only once.

    Students are taken in the order of their names, and a pair's dice depend only on the seed and
    the two names. So neither the roster's order nor a third student changes a pair's fights.
    """
    students, jobs = sorted(roster.students, key=lambda one: one.name), jobs or cores()
    fights = fights or min(ceil(_FIGHTS_EACH / 2 / (len(students) - 1)), 100)

    def each(work: Callable[..., T], tasks: Tasks, progress: Progress) -> Iterator[tuple[Group, T]]:
        """Yields each group's result. They come in order, so the next group is the awaited one."""
        names = ([students[place].name for place in group] for group in tasks)
        awaiting(next(names, []))
        with closing(in_processes(work, tasks.values(), jobs if len(tasks) > 1 else 1)) as results:
            for done, group_and_result in enumerate(zip(tasks, results, strict=True), 1):
                awaiting(next(names, []))
                progress(done / len(tasks))
                yield group_and_result

    cells = {one.name: one.bot for one in students if one.bot not in ("", *STRATEGY_NAMES)}
    with handed_in(Path(roster.path), cells, trust, DuelView.__module__) as programs:
        bots = [programs.get(one.name, one.bot or Refusal("there is no bot")) for one in students]
        trials: Tasks = {
            (place,): (rules, students[place].build, bot)
            for place, bot in enumerate(bots)
            if isinstance(bot, HandedIn)
        }
        tried = dict(each(try_out, trials, part(progress, 0, 0.02)))
        entrants, withdrawn = dict[int, Entrant](), dict[int, Refusal]()
        for place, student in enumerate(students):
            if isinstance(bot := tried.get((place,), bots[place]), Refusal):
                withdrawn[place] = bot
            else:
                assert student.build
                assert not isinstance(bot, HandedIn)
                entrants[place] = Entrant(student.build, bot)
        pairs: Tasks = {
            pair: (rules, [entrants[one] for one in pair], fights, _seed_of(seed, students, pair))
            for pair in combinations(entrants, 2)
        }
        meetings = dict(each(meet, pairs, part(progress, 0.02, 1)))
    return Classroom(rules, students, fights, seed, withdrawn, meetings)


def _seed_of(seed: int, students: Sequence[Student], pair: Group) -> int:
    return dice(seed, [students[place].name for place in pair]).getrandbits(63)
