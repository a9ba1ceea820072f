"""The solver for one deal of cards."""
