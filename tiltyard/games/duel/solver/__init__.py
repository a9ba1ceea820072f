"""The duel, measured and solved."""
