"""Charts of the findings, and diagrams of the program."""

import tiltyard.games.duel.charts  # noqa: F401  It sets matplotlib up, before any module loads it.
