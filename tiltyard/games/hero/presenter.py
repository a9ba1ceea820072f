"""Hero on screen: the knight, what he has met, and what a fight would do."""

from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.hero.art import APPLE, MONSTERS
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.game import CHOICES, HeroState
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.games.hero.text.explainer import hopeless
from tiltyard.games.hero.text.flavour import breed
from tiltyard.games.hero.text.help import explanation, tips
from tiltyard.games.hero.text.narrator import HeroNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, capital
from tiltyard.session import pictures
from tiltyard.session.presenter import Animation, Presenter
from tiltyard.session.screen import Figure, Gauge, Screen
from tiltyard.session.sprites import Sprite, flashed


class HeroPresenter(Presenter[HeroNarrator]):
    def __init__(self, narrator: HeroNarrator) -> None:
        super().__init__(narrator)
        self._rules = narrator.game.rules
        self._met: object = None  # the event of the latest encounter
        self._is_struck = self._is_hopeless = False
        self.asks_every_turn = self._rules == PRESETS["classic"]
        self._poses = ("", "")

    def present(self, step: Step[HeroState], is_followed: bool) -> Animation:
        self.state = step.after
        if self.state.phase in ("road", *CHOICES) and not self.narrator.game.outcome(self.state):
            self._is_hopeless = self.narrator.game.is_hopeless(self.state)
        for event in step.events:
            if not isinstance(event, events.TurnBegan):
                self.tale.append(step)
            if isinstance(event, events.AppleEaten | events.MonsterMet | events.SwordFound):
                self._met = event
            if isinstance(event, events.AppleEaten):
                yield 0.8
            elif isinstance(event, events.Fought):
                self._poses = ("strike", "hit")
                for self._is_struck in (True, False, True, False):
                    yield 0.1
                yield 0.5
                self._poses = ("", "")

    def draw(self, view: HeroState | None, outcome: Outcome | None) -> Screen:
        return Screen(
            "scene",
            subtitle=self.narrator.turn(self.tale[-1].before.turn if self.tale else 1),
            scene=[self._knight(outcome), self._encounter(outcome)],
            lines=[*self.told(outcome), *self._outlook(outcome)],
        )

    def idle_move(self, view: HeroState) -> str | None:
        game = self.narrator.game
        is_endless = not self._rules.turn_limit and game.is_hopeless(view)
        return None if is_endless else game.obvious_move(view)

    def tips(self, view: HeroState) -> dict[str, str]:
        return tips(self._rules, view)

    def help(self) -> Blocks:
        return [*self.narrator.opening(), Line(), *explanation(self._rules)]

    def _outlook(self, outcome: Outcome | None) -> list[Line]:
        if outcome:
            return []
        lines = [self.narrator.forecast(self.state)] if self.state.phase in CHOICES else []
        return lines + [Line(hopeless(), "title")] * self._is_hopeless

    def _knight(self, outcome: Outcome | None) -> Figure:
        state, rules = self.state, self._rules
        gauges = self._gauges(state.lives, state.attack)
        gauges.append(
            Gauge(_("Slain"), f"{state.kills}/{rules.kills}", state.kills / rules.kills, "green")
        )
        if rules.turn_limit:
            left = rules.turn_limit - state.turn + 1
            gauges.append(Gauge(_("Turns left"), str(left), left / rules.turn_limit, "orange"))
        picture = pictures.GRAVE if state.dead and outcome else self._flashed(pictures.KNIGHT)
        return Figure("player", picture, _("The knight"), gauges=gauges, pose=self._poses[0])

    def _encounter(self, outcome: Outcome | None) -> Figure:
        met = partial(Figure, "rival")
        match self._met:
            case _ if outcome and not self.state.dead:
                return met(pictures.CROWN if outcome.result == "win" else pictures.RUINS)
            case events.MonsterMet(turn, monster):
                picture = self._flashed(MONSTERS[breed(self._rules, monster)])
                name = capital(self.narrator.name(turn, monster))
                return met(picture, name, gauges=self._gauges(*monster), pose=self._poses[1])
            case events.SwordFound(attack):
                return met(pictures.SWORD, _("A sword"), gauges=self._gauges(0, attack)[1:])
            case events.AppleEaten(gain):
                gauge = self._gauges(gain, 0)[0]._replace(figure=f"+{gain}", colour="green")
                return met(APPLE, _("An apple"), gauges=[gauge])
        return met(pictures.CASTLE, _("The road"))

    def _gauges(self, lives: int, attack: int) -> list[Gauge]:
        """Lives and attacks share one scale, so that bars can be compared across the screen."""
        rules = self._rules
        scale = max(
            rules.monster_lives[1], rules.monster_attack[1], rules.sword_attack[1], self.state.lives
        )
        return [
            Gauge(_("Lives"), str(lives), lives / scale, "red"),
            Gauge(_("Attack"), str(attack), attack / scale, "blue"),
        ]

    def _flashed(self, picture: Sprite) -> Sprite:
        return flashed(picture) if self._is_struck else picture
