"""The style that all charts share, and their conversion to markup."""

import io
import re
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tiltyard.games.duel.report.words import plain

WIDTH = 6.5  # inches: the text's width on A4, so that 9 points print as 9 points
# Colour-blind readers can tell blue from orange, and the dashes survive black-and-white print.
BLUE, ORANGE, GREY = "#0b62a4", "#d9730d", "#555555"
PENS: tuple[dict[str, Any], ...] = ({"color": BLUE}, {"color": ORANGE, "linestyle": (0, (4, 1.5))})

_STYLE: Any = {
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "font.monospace": ["DejaVu Sans Mono", "Menlo", "Consolas"],
    "axes.titlesize": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e3e3e3",
    "legend.frameon": False,
    "svg.fonttype": "none",  # Text stays text: it can be searched, and any script can be shown.
    "text.parse_math": False,  # A name may hold dollar signs.
}


@contextmanager
def house_style() -> Iterator[None]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # This overrides the user's own matplotlibrc.
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def sheet(height: float) -> Figure:
    return Figure(figsize=(WIDTH, height), layout="constrained")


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
