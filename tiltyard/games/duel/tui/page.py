"""The duel's screen: a fight to play or, with no person in it, to watch."""

from tiltyard.core.game import HUMAN
from tiltyard.games.duel.tui.fight import FightPage
from tiltyard.session.pages.watch import WatchPage
from tiltyard.session.session import Session


def page_for(session: Session, coached: bool = False) -> FightPage:
    return (FightPage if HUMAN in session.record.players else WatchPage)(session, coached)


PAGE = page_for
