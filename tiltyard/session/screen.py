"""What a front end is given to draw, and what it sends back. All of it is plain data."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tiltyard.i18n.lines import Blocks, Chart, Lines, Table, Tone
from tiltyard.session.sprites import Sprite

Colour = Literal["red", "orange", "gold", "green", "blue", "purple"]


class Gauge(NamedTuple):
    label: str
    figure: str
    share: float  # of its bar
    colour: Colour = "gold"
    lost: float = 0  # the share that has just gone


class Figure(NamedTuple):
    """Somebody or something in the scene. A layout places figures by their roles."""

    role: str
    sprite: Sprite = ()
    name: str = ""
    lines: Lines = ()
    gauges: Sequence[Gauge] = ()
    about: str = ""
    pose: str = ""
    key: str = ""  # the choice that a click on it makes
    small_sprite: Sprite = ()  # for where the other does not fit
    link: str = ""  # the fragment of a link to the site


class Choice(NamedTuple):
    key: str  # a digit, a sign, a Latin capital, or a name such as "enter"
    label: str
    place: Literal["button", "list", "footer", "hidden"] = "button"
    move: str = ""  # the game's move, if it makes one
    forecast: str = ""
    disabled_reason: str = ""
    is_risky: bool = False
    is_grave: bool = False  # It is made only after a confirmation.
    takes_file: str = ""  # the endings of the file that must come with it, such as ".csv"
    meaning: int = 0  # A choice that means what the last one meant is a repeat. See gate.py.
    is_harmless: bool = False  # Its key only steers or goes back, so it never has to wait.


class Field(NamedTuple):
    """Something to set. A number is whole, and an amount may have decimals."""

    kind: Literal["option", "text", "number", "amount", "code"]
    label: str
    value: str
    bounds: tuple[int, int] | None = None
    placeholder: str = ""
    group: str = ""  # whose field it is, where several have the same


class ShownOption(NamedTuple):
    label: str
    figure: str
    remark: str
    worth: float | None  # None if the move cannot lead to a win.
    share: float  # how often perfect play makes the move


class ShownAdvice(NamedTuple):
    title: str
    options: Sequence[ShownOption] = ()
    reason: str = ""


class Grid(NamedTuple):
    """A square table of chances, with the same labels on its rows and columns."""

    labels: Sequence[str]
    starred: Sequence[bool]
    chances: Sequence[Sequence[float]]
    tones: Sequence[Sequence[Tone]]


class Stop(NamedTuple):
    """A place on a map."""

    label: str
    kind: str
    sprite: Sprite
    sign: str  # It stands for the sprite in a terminal.
    colour: Colour
    exits: Sequence[int]  # the stops of the next row to which it leads
    key: str  # the choice that goes there, if it is next
    is_in_reach: bool


class Screen(NamedTuple):
    layout: str  # A game's own layouts are named "GAME/...".
    title: str = ""
    subtitle: str = ""
    gauges: Sequence[Gauge] = ()  # These and the notes stand above the scene.
    notes: Lines = ()
    caption: str = ""  # the scene's own title
    scene: Sequence[Figure] = ()
    lines: Blocks = ()  # The latest come last.
    prompt: str = ""
    tip: str = ""  # for a newcomer
    choices: Sequence[Choice] = ()
    fields: Sequence[Field] = ()
    cursor: int = 0  # among the listed choices, the fields, or the chart's or grid's points
    table: Table | None = None
    chart: Chart | None = None
    grid: Grid | None = None
    route: Sequence[Sequence[Stop]] = ()  # a map, row by row
    advice: ShownAdvice | None = None
    progress: Gauge | None = None
    is_live: bool = False  # It may change by itself, so the front end should keep polling.
    is_secret: bool = False  # Nothing may show which button was pressed.
    question: int = 0  # It changes whenever something new is asked. See gate.py.
    reading_seconds: float = 0  # for which a new question takes no answer

    def figures(self, role: str) -> list[Figure]:
        return [figure for figure in self.scene if figure.role == role]


class Frame(NamedTuple):
    screen: Screen
    seconds: float


class Choose(NamedTuple):
    key: str


class Point(NamedTuple):
    cursor: int


class Fill(NamedTuple):
    field: int
    value: str


class Nudge(NamedTuple):
    field: int
    by: int


Request = Choose | Point | Fill | Nudge | None
"""None only polls."""


def as_json(value: Any) -> Any:
    """Turns a screen, a frame or an event into objects and arrays."""
    if hasattr(value, "_fields"):
        return {name: as_json(one) for name, one in value._asdict().items()}
    return list(map(as_json, value)) if isinstance(value, list | tuple) else value
