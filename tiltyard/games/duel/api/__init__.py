"""The duel's part of `tiltyard.api`. The solver is imported only when it is needed."""

from tiltyard.games.duel.api.exact import DuelSolution, Odds

__all__ = ["DuelSolution", "Odds"]  # Results that users have pickled look for them here.
