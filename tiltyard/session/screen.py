"""What a front end is given to draw, and what it sends back. All of it is plain data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from tiltyard.core.advice import Measure
from tiltyard.i18n.lines import Blocks, Chart, Line, Lines, Table, Tone
from tiltyard.session.sprites import Sprite

Colour = Literal["red", "orange", "gold", "green", "blue", "purple"]


class Gauge(NamedTuple):
    label: str
    figure: str
    share: float  # The bar is this full.
    colour: Colour = "gold"
    lost: float = 0  # This share has just gone.


class Figure(NamedTuple):
    """Somebody or something in the scene. A layout places figures by their roles."""

    role: str
    sprite: Sprite = ()
    name: str = ""
    lines: Lines = ()
    gauges: Sequence[Gauge] = ()
    about: str = ""
    pose: str = ""
    key: str = ""  # A click on the figure makes this choice.
    small_sprite: Sprite = ()  # It is drawn where `sprite` does not fit.
    link: str = ""  # This is the fragment of a link to the site.
    id: str = ""  # The browser chooses a picture of its own by this.


class Choice(NamedTuple):
    key: str  # It is a digit, a sign, a Latin capital, or a name such as "enter".
    label: str
    place: Literal["button", "list", "footer", "hidden"] = "button"
    move: str = ""  # The choice makes this move of the game.
    forecast: str = ""
    disabled_reason: str = ""
    is_risky: bool = False
    is_grave: bool = False  # It is made only after a confirmation.
    takes_file: str = ""  # A file with one of these endings, such as ".csv", must come with it.
    meaning: int = 0  # Equal meanings tell the gate that a choice is being repeated.
    is_harmless: bool = False  # Its key only steers or goes back, so it never has to wait.


class Field(NamedTuple):
    """Something to set. A number is whole, and an amount may have decimals."""

    kind: Literal["option", "text", "number", "amount", "code"]
    label: str
    value: str
    bounds: tuple[int, int] | None = None
    placeholder: str = ""
    group: str = ""  # This names the field's owner, where several have the same fields.


class ShownOption(NamedTuple):
    label: str
    figure: str
    remark: str
    worth: float | None  # It is None if the move cannot lead to a win.
    share: float  # Perfect play makes the move this often.
    move: str


class ShownAdvice(NamedTuple):
    title: str
    options: Sequence[ShownOption] = ()
    reason: str = ""
    measure: Measure = "chance"  # The options' figures count this.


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
    exits: Sequence[int]  # It leads to these stops of the next row.
    key: str  # This choice goes there, if the stop is next.
    is_in_reach: bool


class Ending(NamedTuple):
    """How a game has ended, for the person who played it."""

    result: Literal["win", "loss", "draw"]
    title: str


class View(Protocol):
    """What a game in play shows, as a named tuple of IDs, numbers and sentences. See view.py."""

    def screen(self) -> "Screen": ...


class Screen(NamedTuple):
    layout: str  # A game's own layouts are named "GAME/...".
    title: str = ""
    subtitle: str = ""
    gauges: Sequence[Gauge] = ()  # These and the notes stand above the scene.
    notes: Lines = ()
    caption: str = ""  # This is the scene's own title.
    scene: Sequence[Figure] = ()
    lines: Blocks = ()  # The latest come last.
    prompt: str = ""
    tip: str = ""
    choices: Sequence[Choice] = ()
    fields: Sequence[Field] = ()
    cursor: int = 0  # It counts the listed choices, the fields, or a chart's or grid's points.
    table: Table | None = None
    chart: Chart | None = None
    grid: Grid | None = None
    route: Sequence[Sequence[Stop]] = ()  # This is a map, row by row.
    advice: ShownAdvice | None = None
    progress: Gauge | None = None
    view: View | None = None  # In a game, the screen was made from this.
    ending: Ending | None = None
    is_live: bool = False  # It may change by itself, so the front end should keep polling.
    is_secret: bool = False  # Nothing may show which button was pressed.
    question: int = 0  # It changes whenever something new is asked. See gate.py.
    reading_seconds: float = 0  # A new question takes no answer for this long.

    def figures(self, role: str) -> list[Figure]:
        return [figure for figure in self.scene if figure.role == role]


class Told(NamedTuple):
    """One of a game's events, with the sentences that tell it."""

    event: object
    lines: Sequence[Line]


class Frame(NamedTuple):
    screen: Screen
    seconds: float
    events: Sequence[Told]  # These have happened since the frame before.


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
