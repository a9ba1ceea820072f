"""A tournament's ranking, beside the grid of its pairings."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import printable
from tiltyard.i18n.numbers import fixed


def ranking_chart(ranking: Sequence[Mapping[str, Any]], key: str, file_format: str) -> bytes:
    """`key` is that of the rows' names."""
    count, names = len(ranking), [row[key] for row in ranking]
    figure = Figure(figsize=(7.5 + 0.5 * count, 1.4 + 0.5 * count), layout="constrained")
    bars, grid = figure.subplots(1, 2, sharey=True, width_ratios=(8, count))
    scores = 100 * np.array([row["score"] for row in ranking])
    bounds = 100 * np.array([row["interval"] or [row["score"]] * 2 for row in ranking])
    bars.barh(range(count), scores, 0.65, color="#4f86b8", xerr=abs(bounds.T - scores))
    labels = [f"{place}. {printable(name)}" for place, name in enumerate(names, start=1)]
    bars.set_yticks(range(count), labels, parse_math=False)
    title = _("Score, %, with 95% intervals where sampled")
    bars.set(xlim=(0, 112), xticks=range(0, 101, 20), title=title)
    bars.spines[["top", "right"]].set_visible(False)
    cells = 100 * np.array(
        [[row["against"].get(name, {}).get("score", np.nan) for name in names] for row in ranking]
    )
    grid.imshow(cells, cmap="RdBu_r", vmin=0, vmax=100, aspect="auto")
    grid.set_xticks(range(count), [str(place) for place in range(1, count + 1)])
    grid.set_xlabel(_("The row's score against each, %"), loc="right")
    grid.tick_params(left=False)
    for row in range(count):
        bars.text(bounds[row, 1] + 1.5, row, fixed(scores[row], 1), va="center")
        for column in np.flatnonzero(~np.isnan(cells[row])):
            ink = "white" if abs(cells[row, column] - 50) > 32 else "black"
            grid.text(column, row, f"{cells[row, column]:.0f}", ha="center", va="center", color=ink)
    data = io.BytesIO()
    figure.savefig(data, format=file_format, dpi=130)
    return data.getvalue()
