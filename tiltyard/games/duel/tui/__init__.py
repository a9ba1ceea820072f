"""The duel: the builder, and the fight."""
