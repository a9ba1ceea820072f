"""Renders the findings as HTML through the templates."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from markupsafe import Markup

from tiltyard import __version__
from tiltyard.classroom import words
from tiltyard.classroom.report import source
from tiltyard.classroom.report.inputs import RULES_FILE
from tiltyard.classroom.report.numbering import Numbering
from tiltyard.classroom.report.pictures.inline import inline_pictures
from tiltyard.classroom.report.screens import Capture, command_line
from tiltyard.classroom.report.study.findings import Findings
from tiltyard.classroom.report.title_page import TitlePage
from tiltyard.classroom.templating import environment
from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.example import BUILDS
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.policies import has_memory
from tiltyard.games.duel.text.help import clash, twists
from tiltyard.games.duel.text.words import action, style
from tiltyard.i18n.numbers import from_units

# A name is isolated with <bdi>, so that a right-to-left one cannot reorder the numbers near it.
_NAME = Markup("<bdi>{}</bdi>")
_FILTERS: dict[str, Any] = {
    "from_units": from_units,
    "action": action,
    "health_under": lambda build, rules: rules.health_of(build),
    "style": style,
    "command_line": command_line,
    "listing": source.listing,
    "signature": source.signature,
}
_GLOBALS = {
    "ACTIONS": ACTIONS,
    "DISCOUNT": DISCOUNT,
    "RULES_FILE": RULES_FILE,
    "STATEMENT_BUILDS": BUILDS,
    "STATEMENT_RULES": DuelRules(),
    "STRATEGY_NAMES": STRATEGY_NAMES,
    "VERSION": __version__,
    "clash": clash,
    "has_memory": has_memory,
    "twists": twists,
}


def render(
    findings: Findings,
    screens: Mapping[str, Capture],
    title: TitlePage,
    for_word: bool,
    progress: Progress,
) -> str:
    letter = words.appendix_letter()
    facts = {
        "found": findings,
        "inputs": findings.inputs,
        "rules": findings.inputs.rules,
        "blows": findings.solution.tables.duel.blows,
        "names": [_NAME.format(name) for name in findings.inputs.names],
        "stat_names": words.stat_names(),
        "screens": screens,
        "charts": inline_pictures(findings, for_word, progress),
        "title": title._replace(year=title.year or str(date.today().year)),
        "for_word": for_word,
        "letter": letter,
    }
    engine = environment(__package__)
    engine.filters.update(_FILTERS)
    engine.globals.update(_GLOBALS)
    template, first_pass = engine.get_template("report.html"), Numbering(letter)
    template.render(facts, numbering=first_pass)
    return template.render(facts, numbering=Numbering(letter, first_pass))
