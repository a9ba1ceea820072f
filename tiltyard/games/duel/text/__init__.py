"""The duel's text."""
