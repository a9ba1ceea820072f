"""Sets up the duel and the card game for this knight. Their own rules then play them."""

from dataclasses import dataclass
from functools import lru_cache

from tiltyard.core.rules import UNIT
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.retired_campaign.rules.parameters import LESSON_EDGE, TAVERN_STAKE
from tiltyard.games.retired_campaign.rules.run import Run
from tiltyard.games.saga.rules.card_table import game_for


@dataclass(frozen=True)
class TourneyRules(DuelRules):
    def check_build(self, build: Build) -> None:
        """Accepts any build, since kit and curses move a knight off the usual eight points."""


TOURNEY = TourneyRules(health=28, round_limit=50)  # the most health that anyone may have


def tourney(run: Run) -> Duel:
    return _duel(run.sheet.fighter, run.rival.build)


def tourney_health(run: Run) -> tuple[int, int]:
    mine = 6 + run.lives // 6 + run.sheet.padding
    his = run.rival.health + run.rules.rival_health - run.sheet.charge
    return min(mine, TOURNEY.health), min(max(his - LESSON_EDGE * run.lessons, 1), TOURNEY.health)


def tourney_start(run: Run) -> DuelState:
    mine, his = tourney_health(run)
    return DuelState((mine * UNIT, his * UNIT), tourney(run).start().stamina)


def card_game(run: Run) -> Cards:
    return game_for(min(run.gold, TAVERN_STAKE))


@lru_cache(maxsize=512)
def _duel(knight: Build, rival: Build) -> Duel:
    return Duel(TOURNEY, (knight, rival))
