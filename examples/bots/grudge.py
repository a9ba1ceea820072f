"""A duel bot with a memory, which is therefore sampled:

tiltyard lab tournament examples/bots/grudge.py:grudge random berserker
"""

from tiltyard.api import DuelView


def grudge(view: DuelView) -> str:
    """Expects the foe to do what he did two rounds ago."""
    expected = view.history[-2][1] if len(view.history) > 1 else "strike"
    answers = {"strike": ["block"], "half": ["block"], "block": [], "rest": ["strike", "half"]}
    wanted = answers["rest" if view.foe.stamina == 0 else expected]
    return next((move for move in wanted if move in view.legal_moves), "rest")
