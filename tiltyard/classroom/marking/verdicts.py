"""A statement's rules, and the verdicts that their checks give."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tiltyard.classroom.marking.program import Program
from tiltyard.i18n import language
from tiltyard.i18n.language import _

Seen = TypeVar("Seen")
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
        return faults[0]._replace(outcome="unseen")
    return PASS if trials > 1 else unseen()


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


class Statement(Generic[Seen]):
    def __init__(self, name: str, title: str, topic: str, play: Callable[[Program], Seen]) -> None:
        """`topic` is a pattern that tells this assignment's source from others beside it."""
        self.name, self.title, self.topic, self.play = name, title, topic, play
        self.checks: dict[str, Callable[[Seen], Verdict]] = {}
        self.source_checks: dict[str, Callable[[Program], Verdict]] = {}

    def rules(self) -> list[Rule]:
        """The checklist, in the language in use."""
        place = list(language.LANGUAGES).index(language.current())
        files = (Path(__file__).with_name("checklists") / one for one in ("common", self.name))
        tables = tomllib.loads(
            "".join(one.with_suffix(".toml").read_text("utf-8") for one in files)
        )
        return [
            Rule(key, *(own[one][place] for one in Rule._fields[1:])) for key, own in tables.items()
        ]

    def rule(self, key: str) -> Callable[[Callable[[Seen], Verdict]], Callable[[Seen], Verdict]]:
        """Adds a check of what `play` has seen."""
        return lambda check: self.checks.setdefault(key, check)

    def source_rule(self, key: str) -> Callable[[Callable[[Program], Verdict]], Any]:
        return lambda check: self.source_checks.setdefault(key, check)
