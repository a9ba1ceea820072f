"""Charts of the findings, and diagrams of the program."""

import tiltyard.games.duel.charts  # noqa: F401  This sets matplotlib up before it is loaded.
