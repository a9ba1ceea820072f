"""Beside the heat map: the chosen pair, the equilibrium, and how to read the map."""

from textual.content import Content

from tiltyard.frontends.tui.paint import STYLES, bar, fact, styled
from tiltyard.frontends.tui.rows import centred, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.i18n.lines import Line
from tiltyard.session.screen import Screen

_ROOMY = 32  # rows


def notes(screen: Screen, width: int, height: int) -> Content:
    *pair, result, mix, scale = screen.scene
    is_roomy = height >= _ROOMY
    rows = [centred(line, width) for line in fitted(pair[0].sprite, width, height - _ROOMY + 2)]
    rows += [Content()] * bool(rows)
    for build in pair:
        rows += [
            fact(build.name, build.about, width),
            *wrapped(build.lines if is_roomy else (), width),
        ]
    rows += [*[Content()] * is_roomy, bar(result.gauges[0], width)]
    rows += [fact(*one[:2], width) for one in result.gauges]
    rows += [
        Content(),
        styled(mix.name, STYLES["title"]),
        *(fact(*one[:2], width) for one in mix.gauges),
    ]
    steps = (
        styled(one.text.center((width + at) // 5), STYLES[one.tone] or "on $panel")
        for at, one in enumerate(scale.lines)
        if isinstance(one, Line)
    )
    legend = [Content(), Content("").join(steps), *wrapped(screen.lines, width)]
    return stacked([*rows, *legend] if len(rows) + len(legend) <= height else rows)
