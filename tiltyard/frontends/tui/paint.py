"""Text as Textual shows it. Nothing here parses markup, so a name can only ever be text."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from tiltyard.i18n.layout import laid_out
from tiltyard.i18n.lines import Blocks, Chart, Line, Row, Table, Tone, printable, unbroken
from tiltyard.session.screen import Colour, Gauge, Request, Screen

FAINT = "$foreground 60%"
STYLES: dict[Tone, str] = {
    "plain": "",
    "title": "bold $text-primary",
    "good": "$text-success",
    "bad": "$text-error",
    "note": "$text-secondary",
    "voice": "italic $text-accent",
    "faint": FAINT,
    "rock": "$text-warning",
    "paper": "$text-secondary",
    "scissors": "$text-accent",
    "icy": "#ffffff on #2166ac",
    "cool": "#101010 on #92c5de",
    "warm": "#101010 on #f4a582",
    "hot": "#ffffff on #b2182b",
}
CURSOR = "bold $background on $primary"
COLOURS: dict[Colour, str] = {
    "red": "$error",
    "orange": "$warning",
    "gold": "$primary",
    "green": "$success",
    "blue": "$secondary",
    "purple": "$accent",
}
Rows = list[Content]


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def painted(line: Line | Row) -> Content:
    spans = line.spans if isinstance(line, Row) else (line._replace(text=unbroken(line.text)),)
    return Content("").join(styled(printable(span.text), STYLES[span.tone]) for span in spans)


def stacked(rows: Iterable[Line | Row | Content]) -> Content:
    return Content("\n").join(row if isinstance(row, Content) else painted(row) for row in rows)


def wrapped(blocks: Iterable[Line | Row | Table | Chart | Content], width: int) -> Rows:
    """As rows of the screen, so that they can be counted, cut or centred."""
    rows: Rows = []
    for block in blocks:
        for one in (
            [block] if isinstance(block, Content) else map(painted, laid_out([block], width))
        ):
            rows += one.wrap(max(width, 1)) if one else [one]
    return rows


def latest(lines: Blocks, width: int, height: int) -> Rows:
    """The last lines that fit whole. They share rows only if that saves one from being dropped."""
    contents = list(map(painted, laid_out(lines, width)))
    for first in range(max(len(contents) - 2 * height, 0), len(contents)):
        kept = contents[first:]
        is_current = not any(getattr(line, "tone", "") == "faint" for line in lines[first:])
        for rows in (kept, packed(kept, " ", width), [Content(" ").join(kept)])[
            : 1 + 2 * is_current
        ]:
            if len(rows := wrapped(rows, width)) <= height:
                return rows
    return wrapped(contents[-1:], width)[:height]


def packed(parts: Iterable[Content], gap: str, width: int) -> list[Content]:
    """Side by side in as few rows as they need. No row breaks inside a part."""
    rows: list[Content] = []
    for part in parts:
        if rows and rows[-1].cell_length + len(gap) + part.cell_length <= width:
            rows[-1] += Content(gap) + part
        else:
            rows.append(part)
    return rows


def centred(row: Content, width: int) -> Content:
    return row.pad_left(max((width - row.cell_length) // 2, 0))


def middled(rows: Iterable[Content], width: int) -> Content:
    return stacked(centred(row.rstrip(), width) for row in rows)


def fitted_to(text: Content, width: int) -> Content:
    """Exactly this wide."""
    return text.truncate(max(width, 1), ellipsis=True, pad=True)


def column(rows: Rows, width: int, height: int = 0) -> Rows:
    """Rows of exactly this width; with a height, in the middle of exactly so many."""
    if height:
        rows = [*[Content()] * ((height - len(rows)) // 2), *rows, *[Content()] * height][:height]
    return [fitted_to(row, width) for row in rows]


def beside(columns: Iterable[Rows], gap: str = "") -> Rows:
    return [Content(gap).join(cells) for cells in zip(*columns, strict=True)]


def asking(request: Request, content: Content) -> Content:
    """A click on this text sends the request."""
    return content.stylize(Style.from_meta({"request": request})) if request else content


def key_label(key: str, label: str) -> Content:
    names = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
    return styled(names.get(key, key.title()), "bold $text-primary") + f" {label}"


def fact(label: str, figure: str, width: int) -> Content:
    return styled(label) + styled(figure.rjust(width - len(label)), "bold")


def bar(gauge: Gauge, width: int) -> Content:
    """Full, lost and empty cells differ in shape as well as in colour. Only nothing looks empty."""
    full = min(max(round(gauge.share * width), int(gauge.share > 0)), max(width, 0))
    lost = max(round((gauge.share + gauge.lost) * width) - full, 0) if gauge.lost else 0
    cells = styled("█" * full, COLOURS[gauge.colour]) + styled("▒" * lost, "$warning")
    return cells + styled("░" * (width - full - lost), "$foreground 30%")


def meter(screen: Screen, width: int) -> Rows:
    return [Content(screen.progress.label), bar(screen.progress, width)] if screen.progress else []
