"""The gradebook as an .xlsx workbook: a row for each student, and a column for each rule."""

from collections.abc import Sequence

from openpyxl.styles import PatternFill

from tiltyard.classroom.marking import text
from tiltyard.classroom.marking.gradebook import Gradebook
from tiltyard.classroom.sheets import fill, new_workbook, saved
from tiltyard.i18n.language import _

Rows = list[Sequence[object]]
_COLOURS = {"pass": "DCEFD8", "fail": "F6C9C0", "unseen": "FBEBB0"}
_FIRST_RULE = 4  # This is the column of the first rule.


def gradebook_workbook(book: Gradebook) -> bytes:
    workbook = new_workbook()
    sheet = workbook.create_sheet(_("Marks"))
    marks: Rows = [[_("Name"), _("Mark"), _("To look at"), *(rule.key for rule in book.rubric)]]
    findings: Rows = [[_("Name"), _("Rule"), _("Verdict"), _("Cause"), _("Evidence")]]
    for name, own, score in book.rows:
        verdicts = {rule: own.verdicts[rule.key] for rule in book.rubric}
        words = [text.outcome_word(one.outcome) for one in verdicts.values()]
        marks.append([name, score, len(text.keys_with("unseen", own, book.rubric)) or None, *words])
        for rule, one in verdicts.items():
            if text.is_worth_details(rule, one):
                proof = " ¦ ".join(" ".join(line.split()) for line in one.lines)
                findings.append([name, rule.key, text.outcome_word(one.outcome), one.reason, proof])
    fill(sheet, marks, shares=[2], share_format="0%")
    fills = {outcome: PatternFill("solid", colour) for outcome, colour in _COLOURS.items()}
    for line, row in enumerate(book.rows, 2):
        for column, rule in enumerate(book.rubric, _FIRST_RULE):
            sheet.cell(line, column).fill = fills[row.marks.verdicts[rule.key].outcome]
    sheet.auto_filter.ref = sheet.dimensions
    fill(workbook.create_sheet(_("Findings")), findings)
    pairs: Rows = [[_("Name"), _("Name"), _("Likeness")]]
    pairs += ([*(one.name for one in pair.samples), pair.share] for pair in book.pairs)
    fill(workbook.create_sheet(_("Likeness")), pairs, shares=[3], share_format="0%")
    rules: Rows = [[_("Rule"), _("Weight"), _(book.statement.title)]]
    rules += ([rule.key, f"{weight:g}", rule.title] for rule, weight in book.rubric.items())
    rules += [[None, None, text.caution()], [_("Seed"), str(book.seed), None]]
    fill(workbook.create_sheet(_("Rules")), rules)
    return saved(workbook)
