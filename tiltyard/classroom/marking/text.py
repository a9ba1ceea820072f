"""The marks in words, for a terminal or the browser, and as the figures of `--json`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tiltyard.classroom.marking.marker import Marks
from tiltyard.classroom.marking.rubric import Rubric
from tiltyard.classroom.marking.verdicts import Rule, Statement, Verdict
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Figures, Line, Table, Tone, printable

if TYPE_CHECKING:
    from tiltyard.classroom.marking.gradebook import Gradebook

_TONES: dict[str, Tone] = {"pass": "good", "fail": "bad", "unseen": "note"}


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


def student_lines(statement: Statement[Any], marks: Marks, rubric: Rubric) -> Blocks:
    lines = [Line(f"{_(statement.title)}: {printable(marks.entry)}", "title")]
    width = max(map(len, map(outcome_word, _TONES)))
    verdicts = {rule: marks.verdicts[rule.key] for rule in rubric}
    for rule, verdict in verdicts.items():
        lines.append(
            Line(f"{outcome_word(verdict.outcome):{width}}  {rule.title}", _TONES[verdict.outcome])
        )
    for rule, verdict in sorted(verdicts.items(), key=lambda pair: pair[1].outcome):
        if is_worth_details(rule, verdict):
            lines += [
                Line(),
                Line(rule.title, _TONES[verdict.outcome]),
                Line(printable(verdict.reason)),
            ]
            lines += (
                Line(f"  | {printable(line.expandtabs(4))}", "faint") for line in verdict.lines
            )
            lines += map(Line, advice(rule, verdict))
    return [*lines, Line(), Line(tally(marks, rubric), "title"), Line(caution(), "faint")]


def is_worth_details(rule: Rule, verdict: Verdict) -> bool:
    return verdict.outcome == "fail" or (
        verdict.outcome == "unseen" and (bool(verdict.lines) or rule.key == "runs")
    )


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


def checklist(statement: Statement[Any]) -> str:
    """The statement's demands, in Markdown."""
    items = (
        f"- [ ] {rule.title} (`{rule.key}`)" + (f"\n  > {rule.quote}" if rule.quote else "")
        for rule in statement.rules()
    )
    return "\n".join([f"# {_(statement.title)}", "", *items, ""])


def figures(book: "Gradebook") -> Figures:
    def judged(rule: Rule, verdict: Verdict) -> Figures:
        evidence = "\n".join(filter(None, [verdict.reason, *verdict.lines]))
        return {
            "verdict": verdict.outcome,
            "evidence": evidence,
            "advice": list(advice(rule, verdict)),
        }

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
