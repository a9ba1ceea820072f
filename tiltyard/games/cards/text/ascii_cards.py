"""The cards, in ASCII art. Three in a row fit 40 columns."""

from collections.abc import Sequence

from tiltyard.games.cards.text.words import card
from tiltyard.i18n.lines import Line, Row, Tone

WIDTH = 12
TONES: dict[str, Tone] = {"R": "rock", "P": "paper", "S": "scissors", "?": "note"}
_FACES = {
    "R": (
        r"   ____   ",
        r"  / .  \_ ",
        r" /  _  . |",
        r" \_/_\__/ ",
    ),
    "P": (
        r"  _____   ",
        r" | ~~~ |\ ",
        r" | ~~~~ | ",
        r" |______| ",
    ),
    "S": (
        r"  \    /  ",
        r"   \  /   ",
        r"    ><    ",
        r"  (_)(_)  ",
    ),
    "?": ("/\\" * 5, "\\/" * 5) * 2,
}


def picture(kind: str) -> list[str]:
    """Draws one card. The kind `?` is a card's back."""
    inner = WIDTH - 2
    name = _FACES["?"][0] if kind == "?" else card(kind).center(inner)
    return [f".{'-' * inner}.", *(f"|{row}|" for row in (*_FACES[kind], name)), f"'{'-' * inner}'"]


def side_by_side(kinds: Sequence[str], captions: Sequence[str]) -> list[Row]:
    columns = [
        [Line(f"{row} ", TONES[kind]) for row in picture(kind)]
        + [Line(f"{caption.center(WIDTH)} ")]
        for kind, caption in zip(kinds, captions, strict=True)
    ]
    return [Row(spans) for spans in zip(*columns, strict=True)]
