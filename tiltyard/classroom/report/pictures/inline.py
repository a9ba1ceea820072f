"""The report's pictures as markup: SVG for a browser, and PNG for Word."""

import io
import re
from base64 import b64encode

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from tiltyard.classroom.report.pictures.boxes import drawn
from tiltyard.classroom.report.pictures.charts import charts
from tiltyard.classroom.report.pictures.diagrams import diagrams
from tiltyard.classroom.report.study.findings import Findings
from tiltyard.core.progress import Progress
from tiltyard.frontends.charts import house_style


def inline_pictures(found: Findings, for_word: bool, progress: Progress) -> dict[str, Markup]:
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
