"""Puzzles: short duels of the saga, with every tell known and exactly one way to win."""
