"""Hero's screen: the knight, what he has met, and what a fight would do."""

from collections.abc import Sequence
from typing import Any, cast

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.core.match import Step
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Show
from tiltyard.frontends.tui.paint import FAINT, bar, centred, painted, stacked, styled, wrapped
from tiltyard.frontends.tui.sprites import Sprite, fitted, recoloured
from tiltyard.games.hero.art import APPLE, MONSTERS
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.game import HeroState
from tiltyard.games.hero.text import screen as words
from tiltyard.games.hero.text.flavour import breed
from tiltyard.games.hero.text.narrator import HeroNarrator
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session import pictures
from tiltyard.session.pages.game import GamePage
from tiltyard.session.session import Session

Gauge = tuple[str, str, float, str]  # label, figure, the share of its bar, the bar's style
_TALE_STEPS = 12


class HeroPage(GamePage):
    DEFAULT_CSS = """
    HeroPage #scene { height: 3fr; min-height: 9; }
    HeroPage #scene Canvas { content-align: left middle; }
    HeroPage #tale { height: 2fr; max-height: 12; padding: 0 2; content-align: left middle; }
    """

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__(session, coached)
        self._narrator = cast(HeroNarrator, session.narrator)
        self._rules = self._narrator.game.rules
        self._shown: HeroState = self.match.game.start()
        self._met: object = None  # the event of the latest encounter
        self._struck = False
        self._tale: list[Step[HeroState]] = []

    def aside(self) -> str:
        return self._narrator.turn(self._tale[-1].before.turn if self._tale else 1)

    def explanation(self) -> Lines:
        return [*self._narrator.opening(), Line(), *words.explanation(self._rules)]

    def stage(self) -> ComposeResult:
        with Horizontal(id="scene"):
            yield Canvas(self._draw_knight, lambda: words.labels()["knight"])
            yield Canvas(self._draw_encounter, self._encounter_name)
        yield Canvas(self._draw_tale, id="tale")

    def present(self, step: Step[Any]) -> Show:
        self._shown = self.match.game.after(step.before, step.move)[0]
        for event in step.events:
            if isinstance(event, events.TurnBegan):
                continue
            self._tale = [*self._tale[-_TALE_STEPS:], step]
            if isinstance(event, events.Fought):
                for self._struck in (True, False, True, False):
                    yield 0.1
                yield 0.5
            elif isinstance(event, events.AppleEaten | events.MonsterMet | events.SwordFound):
                self._met = event
                if isinstance(event, events.AppleEaten):
                    yield 0.8

    def _draw_knight(self, width: int, height: int) -> Content:
        state, rules, labels = self._shown, self._rules, words.labels()
        kills = f"{state.kills}/{rules.kills}"
        gauges = [
            self._gauge("lives", state.lives, "$error"),
            self._gauge("attack", state.attack, "$secondary"),
            (labels["slain"], kills, state.kills / rules.kills, "$success"),
        ]
        if rules.turn_limit:
            left = rules.turn_limit - state.turn + 1
            gauges.append((labels["turns"], str(left), left / rules.turn_limit, "$warning"))
        picture = pictures.GRAVE if state.dead and self.is_over else pictures.KNIGHT
        return _card(self._flashed(picture), gauges, width, height)

    def _draw_encounter(self, width: int, height: int) -> Content:
        picture, gauges = pictures.CASTLE, []
        match self._met:
            case _ if self.is_over and self._shown.kills == self._rules.kills:
                picture = pictures.CROWN
            case _ if self.is_over and not self._shown.dead:
                picture = recoloured(pictures.CASTLE, "sdkyu", "dkorr")
            case events.MonsterMet(_turn, monster):
                picture = self._flashed(MONSTERS[breed(self._rules, monster)])
                gauges.append(self._gauge("lives", monster.lives, "$error"))
                gauges.append(self._gauge("attack", monster.attack, "$secondary"))
            case events.SwordFound(attack):
                picture, gauges = pictures.SWORD, [self._gauge("attack", attack, "$secondary")]
            case events.AppleEaten(gain):
                picture, gauges = APPLE, [self._gauge("lives", gain, "$success", sign="+")]
        return _card(picture, gauges, width, height)

    def _encounter_name(self) -> str:
        match self._met:
            case _ if self.is_over and not self._shown.dead:
                return ""
            case events.MonsterMet(turn, monster):
                name = self._narrator.name(turn, monster)
                return name[0].upper() + name[1:]
            case events.SwordFound():
                return words.labels()["sword"]
            case events.AppleEaten():
                return words.labels()["apple"]
        return words.labels()["road"]

    def _draw_tale(self, width: int, height: int) -> Content:
        """The latest lines that fit, with those before the present encounter dimmed."""
        rows = []
        for step in self._tale:
            told = wrapped(self._narrator.tell(step), width)
            rows += told if step is self._tale[-1] else [styled(row.plain, FAINT) for row in told]
        if self.is_over and (outcome := self.match.outcome):
            rows += wrapped(self._narrator.closing(self._shown, outcome)[1:], width)
        elif not self.is_showing and self.is_persons_turn:
            rows += wrapped([painted(self._narrator.forecast(self._shown)).stylize("bold")], width)
        return stacked(rows[-height:])

    def _gauge(self, name: str, amount: int, style: str, sign: str = "") -> Gauge:
        """Lives and attacks share one scale, so that bars can be compared across the screen."""
        rules = self._rules
        scale = max(rules.monster_lives[1], rules.monster_attack[1], rules.sword_attack[1])
        return (
            words.labels()[name],
            f"{sign}{amount}",
            amount / max(scale, self._shown.lives),
            style,
        )

    def _flashed(self, picture: Sprite) -> Sprite:
        return recoloured(picture, "sdgeprmub", "rmwwwwwrr") if self._struck else picture


def _card(picture: Sprite, gauges: Sequence[Gauge], width: int, height: int) -> Content:
    """A picture, with its gauges beside it."""
    room = min(width // 2 - 1, 21) if gauges else 0
    art = fitted(picture, width - room - 1, height)
    facts = []
    for label, figure, share, style in gauges:
        facts.append(styled(label) + styled(figure.rjust(room - len(label)), "bold"))
        if 2 * len(gauges) <= height:
            facts.append(bar(share, room, style))
    tall = max(len(art), len(facts))
    wide = art[0].cell_length if art else 0
    left = _in_the_middle(art, tall, Content(" " * wide))
    right = _in_the_middle(facts, tall, Content(" " * room))
    return stacked(centred(a + "  " + b, width) for a, b in zip(left, right, strict=True))


def _in_the_middle(rows: Sequence[Content], height: int, blank: Content) -> list[Content]:
    above = (height - len(rows)) // 2
    return [*[blank] * above, *rows, *[blank] * (height - len(rows) - above)]


PAGE = HeroPage
