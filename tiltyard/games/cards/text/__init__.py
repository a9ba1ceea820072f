"""The text of Rock-Paper-Scissors."""
