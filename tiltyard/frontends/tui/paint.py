"""Text as Textual shows it. Nothing here parses markup, so a name can only ever be text."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from tiltyard.i18n.lines import Line, Row, Tone, printable, unbroken

STYLES: dict[Tone, str] = {
    "plain": "",
    "title": "bold $text-primary",
    "good": "$text-success",
    "bad": "$text-error",
    "note": "$text-secondary",
    "voice": "italic $text-accent",
    "rock": "$text-warning",
    "paper": "$text-secondary",
    "scissors": "$text-accent",
    "icy": "#ffffff on #2166ac",
    "cool": "#101010 on #92c5de",
    "warm": "#101010 on #f4a582",
    "hot": "#ffffff on #b2182b",
}
FAINT = "$foreground 60%"
CURSOR = "bold $background on $primary"


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def painted(line: Line | Row) -> Content:
    spans = line.spans if isinstance(line, Row) else (line._replace(text=unbroken(line.text)),)
    return Content("").join(styled(_safe(span.text), STYLES[span.tone]) for span in spans)


def stacked(rows: Iterable[Line | Row | Content]) -> Content:
    return Content("\n").join(row if isinstance(row, Content) else painted(row) for row in rows)


def wrapped(rows: Iterable[Line | Row | Content], width: int) -> list[Content]:
    """As rows of the screen, so that they can be counted, cut or centred."""
    contents = (row if isinstance(row, Content) else painted(row) for row in rows)
    return [piece for one in contents for piece in (one.wrap(max(width, 1)) if one else [one])]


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


def pressing(key: str, content: Content) -> Content:
    """A click on this text presses the key."""
    return content.stylize(Style.from_meta({"key": key}))


def bar(share: float, width: int, style: str) -> Content:
    """Full and empty cells differ in shape as well as in colour. Only nothing looks empty."""
    full = min(max(round(share * width), int(share > 0)), max(width, 0))
    return styled("█" * full, style) + styled("░" * (width - full), "$foreground 30%")


def _safe(text: str) -> str:
    return "\u00a0".join(map(printable, text.split("\u00a0")))
