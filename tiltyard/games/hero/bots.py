"""What a bot sees of Hero."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiltyard.bots.views import rules_values
from tiltyard.core.errors import Refusal
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.rules.parameters import Monster


class HeroView(NamedTuple):
    legal_moves: tuple[str, ...]
    lives: int
    attack: int
    kills: int
    turn: int
    monster: Monster | None
    sword: int | None
    rules: Mapping[str, Any]

    def _notation(self) -> str:
        return "fight|flee|take|leave"

    def _position(self) -> Refusal:
        return Refusal("turn {number}", number=self.turn)


def view_of(game: Hero, state: HeroState) -> HeroView:
    fights = state.phase == "fight?"
    return HeroView(
        tuple(game.choices(state)),
        *(state.lives, state.attack, state.kills, state.turn),
        state.monster if fights else None,
        None if fights else state.sword,
        rules_values(game.rules),
    )
