"""A duel bot that looks only at the position, and so gets exact odds:

tiltyard lab odds 4/2/2:examples/bots/miser.py:miser 2/4/2:berserker
tiltyard lab exploit 4/2/2:examples/bots/miser.py:miser 2/4/2
"""

from tiltyard.api import DuelView, positional


@positional
def miser(view: DuelView) -> dict[str, float]:
    """Spends stamina only on a foe who has less."""
    if view.foe.stamina == 0:
        wishes = {"strike": 100.0, "half": 1, "rest": 0.01}
    elif view.me.stamina > view.foe.stamina:
        wishes = {"half": 3, "block": 1, "rest": 1}
    else:
        wishes = {"block": 1, "rest": 1}
    return {move: weight for move, weight in wishes.items() if move in view.legal_moves}
