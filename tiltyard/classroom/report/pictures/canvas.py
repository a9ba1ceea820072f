"""The report's pens and axes, and the conversion of a chart to markup."""

import io
import re
from base64 import b64encode
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tiltyard.classroom.words import plain

# Colour-blind readers can tell blue from orange, and the dashes survive black-and-white print.
BLUE, ORANGE, GREY = "#0b62a4", "#d9730d", "#555555"
PENS: tuple[dict[str, Any], ...] = ({"color": BLUE}, {"color": ORANGE, "linestyle": (0, (4, 1.5))})


def rule(axes: Axes, across: str = "", up: str = "") -> None:
    """Sets the labels, a grid, whole-number x ticks, and the reader's decimal mark."""
    axes.set(xlabel=across, ylabel=up)
    axes.grid(True)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda value, _place: plain(value)))


def legend_below(figure: Figure, axes: Axes, columns: int = 2) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)


def inline_svg(figure: Figure, name: str) -> Markup:
    """Returns the figure as SVG. `name` makes its ids unique on the page, and repeatable."""
    text = io.StringIO()
    with matplotlib.rc_context({"svg.hashsalt": name}):
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", metadata=unsigned)
    svg = text.getvalue()
    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    return Markup(re.sub(r"\n\s*(?=<)", "", svg))


def inline_png(figure: Figure, _name: str) -> Markup:
    """Returns the figure as an image that is fine enough to print."""
    figure.savefig(data := io.BytesIO(), format="png", dpi=220)
    return Markup('<img src="data:image/png;base64,{}">').format(
        b64encode(data.getvalue()).decode()
    )
