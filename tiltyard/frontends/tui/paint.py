"""Text as Textual shows it. Nothing here parses markup, so a name can only ever be text."""

from textual.content import Content
from textual.style import Style

from tiltyard.i18n.lines import Line, Row, Tone, printable, unbroken
from tiltyard.session.screen import Colour, Gauge, Request, Screen

FAINT = "$foreground 60%"
STYLES: dict[Tone, str] = {
    "plain": "",
    "keys": "",
    "title": "bold $text-primary",
    "good": "$text-success",
    "bad": "$text-error",
    "note": "$text-secondary",
    "voice": "italic $text-accent",
    "faint": FAINT,
    "rock": "$text-warning",
    "paper": "$text-secondary",
    "scissors": "$text-accent",
    "icy": "#ffffff on #1c5f9e",
    "cool": "#101010 on #9cc7e4",
    "warm": "#101010 on #fdd29b",
    "hot": "#101010 on #e08214",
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


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def painted(line: Line | Row) -> Content:
    spans = line.spans if isinstance(line, Row) else (line._replace(text=unbroken(line.text)),)
    return Content("").join(styled(printable(span.text), STYLES[span.tone]) for span in spans)


def asking(request: Request, content: Content) -> Content:
    """Makes the text clickable, so that a click on it sends the request."""
    return content.stylize(Style.from_meta({"request": request})) if request else content


def key_label(key: str, label: str) -> Content:
    names = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
    return styled(names.get(key, key.title()), "bold $text-primary") + f" {label}"


def fact(label: str, figure: str, width: int) -> Content:
    return styled(label) + styled(figure.rjust(width - len(label)), "bold")


def bar(gauge: Gauge, width: int) -> Content:
    """Draws full, lost and empty cells in different shapes. Any share above zero gets a cell."""
    full = min(max(round(gauge.share * width), int(gauge.share > 0)), max(width, 0))
    lost = max(round((gauge.share + gauge.lost) * width) - full, 0) if gauge.lost else 0
    cells = styled("█" * full, COLOURS[gauge.colour]) + styled("▒" * lost, "$warning")
    return cells + styled("░" * (width - full - lost), "$foreground 30%")


def meter(screen: Screen, width: int) -> list[Content]:
    return [Content(screen.progress.label), bar(screen.progress, width)] if screen.progress else []
