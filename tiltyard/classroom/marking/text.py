"""The marks in words, for a terminal or the browser, and as the figures of `--json`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tiltyard.classroom.marking.marker import RUNS, Marks
from tiltyard.classroom.marking.rubric import Rubric
from tiltyard.classroom.marking.verdicts import PASS, Rule, Statement, Verdict
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Figures, Line, Table, Tone, printable

if TYPE_CHECKING:
    from tiltyard.classroom.marking.gradebook import Gradebook

_TONES: dict[str, Tone] = {"fail": "bad", "unseen": "note", "pass": "good"}


def outcome_word(outcome: str) -> str:
    return {"pass": _("pass"), "fail": _("FAIL"), "unseen": _("unseen")}[outcome]


def percent(share: float | None) -> str:
    return "—" if share is None else f"{share:.0%}"


def keys_with(outcome: str, marks: Marks, rubric: Rubric) -> list[str]:
    return [rule.key for rule in rubric if marks.verdicts[rule.key].outcome == outcome]


def tally(marks: Marks, rubric: Rubric) -> str:
    counts = {outcome: len(keys_with(outcome, marks, rubric)) for outcome in _TONES}
    return _("Passed: {passed}. Failed: {fail}. Unseen: {unseen}.").format(
        passed=counts["pass"], **counts
    )


def caution() -> str:
    return _(
        "The marker sees only what a program prints and what its source contains. It does not "
        "judge style or design. An unseen rule is one that it could not check, and costs nothing."
    )


def student_lines(marks: Marks, rubric: Rubric) -> Blocks:
    """The failures come first, and the passes last."""
    lines = [Line(printable(marks.entry), "faint")] * bool(marks.entry)
    lines.append(Line(tally(marks, rubric), "title"))
    for rule in sorted(rubric, key=lambda one: list(_TONES).index(marks.verdicts[one.key].outcome)):
        verdict = marks.verdicts[rule.key]
        heading = Line(f"{outcome_word(verdict.outcome)}: {rule.title}", _TONES[verdict.outcome])
        if not is_worth_details(rule, verdict) and not (marks.is_judged and verdict.reason):
            lines += [Line()] * (lines[-1].tone != heading.tone) + [heading]
        else:
            lines += [Line(), heading, Line(printable(verdict.reason))]
            lines += (Line(f"│ {printable(one.expandtabs(4))}", "faint") for one in verdict.lines)
            lines += map(Line, advice(rule, verdict))
    return [*lines, Line(), Line(caution(), "faint")]


def is_worth_details(rule: Rule, verdict: Verdict) -> bool:
    """A rule that is unseen for no particular cause is not."""
    return verdict != PASS and bool(verdict.outcome == "fail" or verdict.lines or rule.key == RUNS)


def advice(rule: Rule, verdict: Verdict) -> Iterator[str]:
    if verdict.outcome == "fail":
        if rule.quote:
            yield _("The statement: “{quote}”").format(quote=rule.quote)
        yield _("Hint: {hint}").format(hint=rule.hint)


def class_lines(book: "Gradebook") -> Blocks:
    rows = [[_("Name"), _("Mark"), _("Failed"), _("Unseen")]]
    for name, marks, score in book.rows:
        failed, unseen = (keys_with(one, marks, book.rubric) for one in ("fail", "unseen"))
        rows.append([printable(name), percent(score), " ".join(failed), str(len(unseen) or "")])
    pairs = [
        Line(f"{percent(pair.share):>4}  {' / '.join(printable(one.name) for one in pair.samples)}")
        for pair in book.pairs
    ]
    heading = [Line(), Line(_("Much alike, which need not mean copied"), "title")] * bool(pairs)
    return [Table(rows, "<><>"), *heading, *pairs, Line(), Line(caution(), "faint")]


def checklist(statement: Statement) -> str:
    """The statement's demands, in Markdown."""
    items = (
        f"- [ ] {rule.title} (`{rule.key}`)" + (f"\n  > {rule.quote}" if rule.quote else "")
        for rule in statement.rules()
    )
    return "\n".join([f"# {_(statement.title)}", "", *items, ""])


def figures(book: "Gradebook") -> Figures:
    def judged(rule: Rule, verdict: Verdict) -> Figures:
        evidence = "\n".join(filter(None, [verdict.reason, *verdict.lines]))
        hints = list(advice(rule, verdict))
        return {"verdict": verdict.outcome, "evidence": evidence, "advice": hints}

    submissions = [
        {
            "name": name,
            "score": score,
            "rules": {rule.key: judged(rule, marks.verdicts[rule.key]) for rule in book.rubric},
        }
        for name, marks, score in book.rows
    ]
    pairs = [
        {"names": [one.name for one in pair.samples], "share": pair.share} for pair in book.pairs
    ]
    return {"submissions": submissions, "alike": pairs, "seed": book.seed}
