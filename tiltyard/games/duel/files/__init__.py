"""The files that users write for the duel's lab."""
