"""The hall, and the choice of how each game is played."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from tiltyard.core.game import HUMAN
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.menu import Entry, MenuPage
from tiltyard.frontends.tui.page import Key
from tiltyard.frontends.tui.paint import stacked, styled
from tiltyard.frontends.tui.sprites import mirrored, recoloured
from tiltyard.games.campaign.new_run import new_campaign
from tiltyard.games.hero.art import APPLE, MONSTERS
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session import pictures
from tiltyard.session.messages import title
from tiltyard.session.pages import hall_text as hall
from tiltyard.session.pages import text as frame
from tiltyard.session.spec import entry, new_record

_RIVAL = mirrored(recoloured(pictures.KNIGHT, "ur", "ru"))
_PICTURES = {
    "hero": pictures.KNIGHT,
    "duel": tuple(f"{left}..{right}" for left, right in zip(pictures.KNIGHT, _RIVAL, strict=True)),
    "cards": pictures.CARDS,
    "armoury": pictures.SWORD,
    "resume": pictures.CASTLE,
    "history": pictures.SCROLL,
    "lab": pictures.FLASK,
    "campaign": pictures.CROWN,
    "easy": APPLE,
    "normal": pictures.KNIGHT,
    "hard": MONSTERS["horror"],
    "daily": pictures.SCROLL,
    "siege": pictures.CASTLE,
    "master": pictures.CROWN,
}


class HallPage(MenuPage):
    DEFAULT_CSS = """
    HallPage #banner { height: 6; content-align: center bottom; text-align: center; }
    """

    def heading(self) -> str:
        return hall.name()

    def explanation(self) -> Lines:
        return hall.explanation()

    def content(self) -> ComposeResult:
        yield Canvas(self._draw_banner, id="banner")
        yield from super().content()

    def entries(self) -> Sequence[Entry]:
        acts: dict[str, Callable[[], object]] = {
            "hero": lambda: self.app.push_screen(VariantPage("hero")),
            "duel": partial(self.yard.visit, "duel.builder"),
            "cards": lambda: self.app.push_screen(VariantPage("cards")),
            "armoury": partial(self.yard.visit, "armoury.page"),
            "resume": lambda: self.yard.games.resume(),
            "history": lambda: self.yard.games.history(),
            "lab": partial(self.yard.visit, "lab.page"),
            "campaign": lambda: self.app.push_screen(DifficultyPage()),
        }
        return [Entry(*hall.door(name), _PICTURES[name], act) for name, act in acts.items()]

    def common_keys(self) -> Sequence[Key]:
        return [*super().common_keys()[:2], Key("Q", frame.quit_key(), self.app.exit)]

    def _draw_banner(self, _width: int, _height: int) -> Content:
        letters = (styled(row.replace(" ", "\u00a0"), "$primary") for row in hall.banner())
        return stacked([*letters, Line(hall.motto(), "voice")])


class VariantPage(MenuPage):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game

    def heading(self) -> str:
        return title(self._game)

    def explanation(self) -> Lines:
        return hall.variant_explanation(self._game)

    def entries(self) -> Sequence[Entry]:
        return [
            Entry(
                label, about, _PICTURES.get(name, _PICTURES[self._game]), partial(self._begin, name)
            )
            for name, (label, about) in hall.variants(self._game).items()
        ]

    def _begin(self, variant: str) -> None:
        presets = entry(self._game).presets
        players = [HUMAN] if variant in presets else [HUMAN, variant]
        self.yard.games.play(
            new_record(self._game, presets.get(variant, presets["classic"]), players)
        )


class DifficultyPage(VariantPage):
    def __init__(self) -> None:
        super().__init__("campaign")
        self.cursor = list(hall.variants("campaign")).index("normal")

    def _begin(self, variant: str) -> None:
        is_daily = variant == "daily"
        self.yard.games.play(new_campaign("normal" if is_daily else variant, daily=is_daily))
