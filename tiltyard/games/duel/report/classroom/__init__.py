"""The page of a class's tournament, for a projector."""
