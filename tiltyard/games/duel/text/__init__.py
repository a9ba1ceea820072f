"""The words of the duel."""
