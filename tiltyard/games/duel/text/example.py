"""The statement's worked example as played, beside what the statement prints."""

from tiltyard.core.record import Record
from tiltyard.core.rules import units
from tiltyard.games.duel.rules.example import BUILDS, PRINTED, play_example
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text.narrator import DuelNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, Row
from tiltyard.i18n.numbers import from_units, percent


def worked_example(rules: DuelRules) -> Lines:
    setup = to_setup([Fighter(build) for build in BUILDS])
    narrator = DuelNarrator(Duel(rules, BUILDS), Record("duel", {}, setup, ("", ""), 0, 0))
    lines: list[Line | Row] = [Line(_("The statement's worked example"), "title")]
    lines += narrator.introductions()
    rounds = play_example(rules)
    differing = []
    for played, printed in zip(rounds, PRINTED, strict=False):
        lines += narrator.describe(played)
        if not printed.agrees_with(played):
            differing.append(played.number)
            figures = [from_units(units(value)) for value in printed.health + printed.stamina]
            differs = _("The statement prints health {0} and {1}, stamina {2} and {3}.")
            lines.append(Line("  " + differs.format(*figures), "bad"))
    if not differing:
        verdict = _("Under these rules every figure agrees with the statement's example.")
    elif rules == DuelRules(half_share=rules.half_share):
        verdict = _(
            "The statement contradicts itself. Its rule gives a half strike 50% of the damage, "
            "but round 3 of its example deals the full 4. Here a half strike deals {share}, so "
            "Petya ends on {health}, not 46. With half_share = 1.0 in a rules file, the example "
            "comes out exactly as printed."
        ).format(share=percent(rules.half_share), health=from_units(rounds[-1].health[1]))
    else:
        verdict = _("These are not the statement's rules, so the figures differ from its example.")
    return [*lines, Line(), Line(verdict)]
