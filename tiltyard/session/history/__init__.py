"""The list of saved games, with its statistics."""
