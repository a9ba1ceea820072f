"""The weights of a statement's rules, and the score that they give."""

import re

from tiltyard.classroom.marking.marker import RUNS, Marks
from tiltyard.classroom.marking.verdicts import Rule, Statement
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.i18n.language import N_
from tiltyard.store.files import KIB, blamed_on, check_version, read_text
from tiltyard.store.toml_text import parse_toml

VERSION = 1
MAX_WEIGHT = 1000
Rubric = dict[Rule, float]
"""The weight of each rule that is switched on, in the statement's order."""


def read_rubric(statement: Statement, path: str | None = None) -> Rubric:
    """A rule that the file does not name weighs 1, and so does every rule if there is no file."""
    rubric = dict.fromkeys(statement.rules(), 1.0)
    if path is None:
        return rubric
    by_key = {rule.key: rule for rule in rubric}
    with blamed_on(path):
        written = parse_toml(_tidied(read_text(path, 64 * KIB)))
        check_version(written.pop("version", VERSION), VERSION)
        for key, weight in written.items():
            if key not in by_key:
                unknown = N_("there is no rule '{key}'; the rules are {keys}")
                raise Refusal(unknown, key=excerpt(key), keys=", ".join(by_key))
            if not isinstance(weight, int | float) or not 0 <= weight <= MAX_WEIGHT:
                bad = N_("the weight of {key} must be a number from 0 to {most}, with no quotes")
                raise Refusal(bad, key=key, most=MAX_WEIGHT)
            rubric[by_key[key]] = float(weight)
        if not any(rubric.values()):
            raise Refusal("it switches every rule off")
    return {rule: weight for rule, weight in rubric.items() if weight}


def _tidied(text: str) -> str:
    """Forgives capitals, odd spaces, an underscore for a hyphen, decimal commas and semicolons."""
    text = re.sub(r"[^\S\n]", " ", text.lower().replace("_", "-"))
    return re.sub(r"(?m);+ *$", "", re.sub(r"(?<=\d),(?=\d\d?\b)", ".", text))


def score(marks: Marks, rubric: Rubric) -> float | None:
    """The share of the weight that has not failed. If no behaviour could be judged, a program that
    fails to run gets 0, and any other gets no score."""
    failed = [rule for rule in rubric if marks.verdicts[rule.key].outcome == "fail"]
    if not marks.is_judged:
        return 0.0 if any(rule.key == RUNS for rule in failed) else None
    return 1 - sum(map(rubric.__getitem__, failed)) / sum(rubric.values())
