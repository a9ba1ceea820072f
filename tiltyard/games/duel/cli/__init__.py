"""The duel's commands."""
