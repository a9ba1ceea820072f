"""The named rules of the duel."""

from tiltyard.games.duel.rules.parameters import DuelRules

# The search that found these is in docs/duel.md.
_FAIR = {
    "health": 12,
    "clash_chance": 0.03,
    "strike_pierce": 0.5,
    "build_health": {
        "1/2/5": 27,
        "1/3/4": 27,
        "1/4/3": 27,
        "1/5/2": 27,
        "2/1/5": 13,
        "2/2/4": 13,
        "2/3/3": 13,
        "2/4/2": 15,
        "2/5/1": 18,
        "3/1/4": 9,
        "3/2/3": 9,
        "3/3/2": 10,
        "3/4/1": 13,
        "4/1/3": 8,
        "4/2/2": 9,
        "4/3/1": 11,
        "5/1/2": 7,
        "5/2/1": 10,
    },
}
PRESETS = {
    "classic": DuelRules(),
    "quick": DuelRules(health=12),
    "fair": DuelRules().changed(_FAIR),
}
OFFERED = ("fair", "quick", "classic")
"""Their order in the full screen and the browser."""
