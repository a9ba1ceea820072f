"""The duel's screen: a fight to play or, with no person in it, to watch."""

from tiltyard.core.game import HUMAN
from tiltyard.play.sitting import Sitting
from tiltyard.tui.duel.fight import FightPage
from tiltyard.tui.duel.watch import WatchPage


def page_for(sitting: Sitting, coached: bool = False) -> FightPage:
    return (FightPage if HUMAN in sitting.record.players else WatchPage)(sitting, coached)


PAGE = page_for
