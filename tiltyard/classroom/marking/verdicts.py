"""A statement's rules, and the verdicts that their checks give."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from tiltyard.classroom.marking.dialogue import Program
from tiltyard.classroom.marking.project import Project
from tiltyard.i18n import language
from tiltyard.i18n.language import _

_MOST_LINES = 14


class Verdict(NamedTuple):
    outcome: Literal["pass", "fail", "unseen"]
    reason: str = ""
    lines: Sequence[str] = ()  # These lines of a dialogue or of the source prove it.


PASS = Verdict("pass")


def fail(reason: str, lines: Sequence[str] = (), is_sure: object = True) -> Verdict:
    """A fault that is not sure is left unseen, with its evidence, for the teacher to judge."""
    return Verdict("fail" if is_sure else "unseen", reason, shortened(lines, _MOST_LINES))


def unseen(reason: str = "") -> Verdict:
    usual = _("The marker could not bring this about, or could not read the output.")
    return Verdict("unseen", reason or usual)


def by_majority(trials: int, faults: Sequence[Verdict], share: float = 0.5) -> Verdict:
    """Fails only on a fault that keeps coming back, since a rare one may be a misreading."""
    if len(faults) >= max(2, share * trials):
        return worst(*sorted(faults, key=lambda fault: len(fault.lines)))
    if len(faults) > trials / 10:
        return doubted(faults[0])
    return PASS if trials > 1 else unseen()


def doubted(verdict: Verdict) -> Verdict:
    """Leaves a fault unseen, with its evidence."""
    return verdict._replace(outcome="unseen") if verdict.outcome == "fail" else verdict


def worst(*verdicts: Verdict) -> Verdict:
    order = ("fail", "unseen", "pass")
    return min(verdicts, key=lambda one: order.index(one.outcome), default=unseen())


def shortened(lines: Sequence[str], most: int) -> list[str]:
    half = most // 2
    return list(lines) if len(lines) <= most else [*lines[:half], "…", *lines[-half:]]


class Rule(NamedTuple):
    key: str
    title: str
    quote: str
    hint: str


class Statement(NamedTuple):
    """An assignment. Each of its two judges gives verdicts under the keys of its checklist."""

    name: str
    title: str
    topic: str  # This pattern tells the assignment's source from others beside it.
    judge_play: Callable[[Program], dict[str, Verdict]]
    judge_source: Callable[[Project], dict[str, Verdict]] = lambda _project: {}

    def rules(self) -> list[Rule]:
        """The checklist, in the language in use."""
        place = list(language.LANGUAGES).index(language.current())
        folder = Path(__file__).with_name("checklists")
        texts = ((folder / f"{name}.toml").read_text("utf-8") for name in ("common", self.name))
        tables = tomllib.loads("".join(texts))
        return [
            Rule(key, *(own[one][place] for one in Rule._fields[1:])) for key, own in tables.items()
        ]
