"""Renders the findings as HTML through the templates."""

import io
import re
from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from tiltyard import __version__
from tiltyard.classroom import words
from tiltyard.classroom.report import source
from tiltyard.classroom.report.inputs import RULES_FILE
from tiltyard.classroom.report.numbering import Numbering
from tiltyard.classroom.report.pictures.boxes import drawn
from tiltyard.classroom.report.pictures.charts import charts
from tiltyard.classroom.report.pictures.diagrams import diagrams
from tiltyard.classroom.report.screens import Capture, command_line
from tiltyard.classroom.report.study.findings import Findings
from tiltyard.classroom.report.title_page import TitlePage
from tiltyard.classroom.templating import environment
from tiltyard.core.progress import Progress
from tiltyard.frontends.charts import house_style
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
        "charts": _pictures(findings, for_word, progress),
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


def _pictures(found: Findings, for_word: bool, progress: Progress) -> dict[str, Markup]:
    """The pictures as markup: SVG for a browser, and PNG for Word."""
    pictures = {}
    with house_style():
        figures = charts(found) | {name: drawn(one) for name, one in diagrams().items()}
        for name, figure in figures.items():
            pictures[name] = _png(figure) if for_word else _svg(figure, name)
            progress(len(pictures) / len(figures))
    return pictures


def _svg(figure: Figure, name: str) -> Markup:
    """`name` makes the picture's ids unique on the page, and the same in every run."""
    with matplotlib.rc_context({"svg.hashsalt": name}):
        no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text := io.StringIO(), format="svg", metadata=no_metadata)
    svg = text.getvalue()
    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    return Markup(re.sub(r"\n\s*(?=<)", "", svg))


def _png(figure: Figure) -> Markup:
    figure.savefig(data := io.BytesIO(), format="png", dpi=220)
    return Markup(f'<img src="data:image/png;base64,{b64encode(data.getvalue()).decode()}">')
