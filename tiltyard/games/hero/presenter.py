"""Follows a game of Hero, and says what is on show."""

from typing import Literal

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.game import CHOICES, HeroState
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.games.hero.text.explainer import hopeless
from tiltyard.games.hero.text.flavour import breed
from tiltyard.games.hero.text.help import explanation, tips
from tiltyard.games.hero.text.narrator import HeroNarrator
from tiltyard.games.hero.view import Preview, RoadView, Thing
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, capital
from tiltyard.session.presenter import Animation, Presenter
from tiltyard.session.view import Meter


class HeroPresenter(Presenter[HeroNarrator]):
    def __init__(self, narrator: HeroNarrator) -> None:
        super().__init__(narrator)
        self._game, self._rules = narrator.game, narrator.game.rules
        self.asks_every_turn = self._rules == PRESETS["classic"]
        self._met: object = None  # This is the event of the latest encounter.
        self._blow: Literal["", "flash", "aftermath"] = ""
        self._is_hopeless = False

    def present(self, step: Step[HeroState], is_followed: bool) -> Animation:
        self.state = step.after
        if self.state.phase in ("road", *CHOICES) and not self._game.outcome(self.state):
            self._is_hopeless = self._game.is_hopeless(self.state)
        for event in step.events:
            yield event
            if not isinstance(event, events.TurnBegan):
                self.tale.append(step)
            if isinstance(event, events.AppleEaten | events.MonsterMet | events.SwordFound):
                self._met = event
            if isinstance(event, events.AppleEaten):
                yield 0.8
            elif isinstance(event, events.Fought):
                for is_flash in (True, False, True, False):
                    self._blow = "flash" if is_flash else "aftermath"
                    yield 0.1
                yield 0.5
                self._blow = ""

    def view(self, asked: HeroState | None, outcome: Outcome | None) -> RoadView:
        state, rules, lines = self.state, self._rules, self.told(outcome)
        if state.phase in CHOICES and not outcome:
            lines.append(self.narrator.forecast(state))
        if self._is_hopeless and not outcome:
            lines.append(Line(hopeless(), "title"))
        picture = "grave" if state.dead and outcome else "knight"
        limit, turn = rules.turn_limit, self.tale[-1].before.turn if self.tale else 1
        highest = (rules.monster_lives[1], rules.monster_attack[1], rules.sword_attack[1])
        return RoadView(
            heading=self.narrator.turn(turn),
            turn=turn,
            knight=Thing(picture, _("The knight"), state.lives, state.attack),
            met=self._encounter(outcome),
            kills=Meter(state.kills, rules.kills),
            turns_left=Meter(limit - state.turn + 1, limit) if limit else None,
            scale=max(*highest, state.lives),
            blow=self._blow,
            previews=list(map(self._preview, CHOICES[asked.phase])) if asked else [],
            lines=lines,
        )

    def idle_move(self, asked: HeroState) -> str | None:
        is_endless = not self._rules.turn_limit and self._game.is_hopeless(asked)
        return None if is_endless else self._game.obvious_move(asked)

    def tips(self, asked: HeroState) -> dict[str, str]:
        return tips(asked)

    def help(self) -> Blocks:
        return [*self.narrator.opening(), Line(), *explanation(self._rules)]

    def _encounter(self, outcome: Outcome | None) -> Thing:
        match self._met:
            case _ if outcome and not self.state.dead:
                return Thing("crown" if outcome.result == "win" else "ruins")
            case events.MonsterMet(turn, monster):
                key, name = self.narrator.monster(turn, monster)
                return Thing(breed(self._rules, monster), capital(name), *monster, key)
            case events.SwordFound(attack):
                return Thing("sword", _("A sword"), attack=attack)
            case events.AppleEaten(gain):
                return Thing("apple", _("An apple"), lives=gain)
        return Thing("castle", _("The road"))

    def _preview(self, move: str) -> Preview:
        after, _events = self._game.after(self.state, move)
        return Preview(move, after.lives, after.attack, after.kills, after.dead)
