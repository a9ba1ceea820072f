"""The coach's words, for every game."""
