"""The statement's worked example, to be played through the real rules."""

from typing import NamedTuple

from tiltyard.core.match import Match
from tiltyard.core.rules import units
from tiltyard.games.duel.rules.game import Duel, Round
from tiltyard.games.duel.rules.moves import BLOCK, HALF, REST, STRIKE
from tiltyard.games.duel.rules.parameters import Build, DuelRules

BUILDS = (Build(4, 2, 2), Build(2, 4, 2))


class Printed(NamedTuple):
    """A round as the statement prints it."""

    actions: tuple[str, str]
    health: tuple[float, float]
    stamina: tuple[float, float]

    def agrees_with(self, played: Round) -> bool:
        printed = tuple(map(units, self.health + self.stamina))
        return printed == played.health + played.stamina


PRINTED = (
    Printed((STRIKE, STRIKE), (48, 50), (1, 1)),
    Printed((BLOCK, STRIKE), (48, 50), (0.5, 0)),
    Printed((HALF, REST), (48, 46), (0, 1)),
    Printed((REST, STRIKE), (46, 46), (1, 0)),
    Printed((REST, REST), (46, 46), (2, 1)),
)


def play_example(rules: DuelRules) -> tuple[Round, ...]:
    """Plays the printed actions. A round that is left to chance goes the likeliest way."""
    match = Match(Duel(rules, BUILDS))
    for printed in PRINTED:
        if not match.outcome:
            list(match.replay(printed.actions))
        if match.state.chosen:
            chances = match.game.chances(match.state)
            match.play(max(chances, key=chances.__getitem__))
    return match.state.recent
