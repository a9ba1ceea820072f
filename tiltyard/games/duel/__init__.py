"""The duel of two fighters."""
