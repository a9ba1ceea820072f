"""Colours, and text as Textual shows it. No markup is parsed, so a name can only be text."""

from textual.content import Content
from textual.style import Style
from textual.theme import Theme

from tiltyard.i18n.lines import Line, Row, Tone, printable, unbroken
from tiltyard.session.screen import Colour, Gauge, Request, Screen

THEMES = (
    Theme(
        "dark",
        primary="#d9a441",
        secondary="#6fa8c7",
        accent="#c58fc9",
        warning="#e0913d",
        error="#e06c5f",
        success="#86bb68",
        foreground="#e6e0d2",
        background="#17161c",
        surface="#201f27",
        panel="#2b2933",
    ),
    Theme(
        "light",
        primary="#94630a",
        secondary="#25688f",
        accent="#84458a",
        warning="#b25f0c",
        error="#b93226",
        success="#3c7d22",
        foreground="#26221c",
        background="#faf6ec",
        surface="#f1ebdc",
        panel="#e4dbc5",
        dark=False,
    ),
)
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
