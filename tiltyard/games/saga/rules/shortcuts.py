"""Finishing a contest in one tap, where the knight's choices no longer matter."""

from tiltyard.games.saga.rules import fights, odds
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run

_SURE = 0.99  # A duel is decided if every move leaves this chance to win, or none leaves its rest.
_TRIFLE = 5  # A fight is trivial if it costs at most so many lives without might.


def is_decided(run: Run, duel: DuelState | None) -> bool:
    if duel:
        chances = odds.by_move(run, duel).values() if duel.tell else [0.5]
        return min(chances) >= _SURE or max(chances) <= 1 - _SURE
    if run.phase != "fight":
        return False
    fight, lives, turn = fights.under_way(run)
    if not fight.exchange(lives, turn, fights.HIT).lives:  # One plain blow ends it anyway.
        return False
    return trifle(run) <= _TRIFLE and _prospect(run)[0] == 1


def trifle(run: Run) -> float:
    """The mean lives that the rest of the fight costs without might."""
    return run.lives - _prospect(run)[1]


def finishing_move(run: Run, duel: DuelState | None) -> str:
    if duel:
        return odds.against(run, run.rival).best_move(duel)
    return _prospect(run)[2]


def _prospect(run: Run) -> tuple[float, float, str]:
    found = fights.prospects(run._replace(might=0))
    return max((*found[tactic], tactic) for tactic in fights.attacks(0))
