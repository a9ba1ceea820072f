"""The computer's side of a classic run."""
