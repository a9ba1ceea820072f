"""Chances to win as coloured grids. The colour only repeats the number in the cell."""

import io
from collections.abc import Container, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from tiltyard.frontends.charts import house_style, new_figure
from tiltyard.games.duel.solver.match_ups import MatchUps
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.solving.arrays import Array

_COLOURS = LinearSegmentedColormap.from_list(
    "orange to blue", ["#e08214", "#fdd29b", "#f7f7f7", "#9cc7e4", "#1c5f9e"], 21
)  # An odd number of shades gives an even match the middle one.
_NEEDS_WHITE_INK = 0.85
_FULL_SIZE_BUILDS = 18  # With more builds than this, the type shrinks.


def build_map(table: MatchUps, in_bold: Container[object] = ()) -> Figure:
    count = len(table.builds)
    figure = new_figure(min(1.9 + 0.4 * count, 4.5))
    axes, size = figure.subplots(), 8 * min(1, _FULL_SIZE_BUILDS / count)
    draw_grid(axes, table.win, list(map(str, table.builds)), size)
    axes.tick_params(axis="x", labelrotation=90)
    axes.set(ylabel=_("Build: strength/agility/endurance"), xlabel=_("The foe's build"))
    for labels in (axes.get_xticklabels(), axes.get_yticklabels()):
        for build, label in zip(table.builds, labels, strict=True):
            label.set_fontweight("bold" if build in in_bold else "normal")
    return figure


def table_chart(figures: Figures, file_format: str) -> bytes:
    """The map of `lab table`, with the builds of the equilibrium choice in bold."""
    with house_style():
        figure = build_map(
            MatchUps(figures["builds"], np.array(figures["win"])), figures["equilibrium"]
        )
        figure.savefig(data := io.BytesIO(), format=file_format, dpi=160)
    return data.getvalue()


def draw_grid(
    axes: Axes,
    chances: Array,
    labels: Sequence[str],
    size: float,
    estimates: Container[tuple[str, str]] = (),
) -> None:
    """`size` is that of the type. The cells in `estimates` get the sign ≈."""
    mesh = axes.pcolormesh(
        100 * chances, cmap=_COLOURS, vmin=0, vmax=100, edgecolors="white", linewidth=size / 16
    )
    for (row, column), chance in np.ndenumerate(chances):
        text = f"{'≈' * ((labels[row], labels[column]) in estimates)}{100 * chance:.0f}"
        ink = "white" if chance >= _NEEDS_WHITE_INK else "black"
        axes.text(
            column + 0.5, row + 0.5, text, size=size, color=ink, ha="center", va="center_baseline"
        ).set_in_layout(False)
    middles = np.arange(len(labels)) + 0.5
    axes.set_xticks(middles, labels)
    axes.set_yticks(middles, labels)
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.xaxis.set_label_position("top")
    axes.xaxis.labelpad = axes.yaxis.labelpad = 7
    axes.tick_params(length=0, labelsize=size)
    axes.spines[:].set_visible(False)
    scale = _("The row's chance to win, %")
    axes.figure.colorbar(mesh, ax=axes, label=scale, fraction=0.04, aspect=30, pad=0.02)
