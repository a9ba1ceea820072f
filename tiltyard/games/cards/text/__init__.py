"""The text and pictures of Rock-Paper-Scissors."""
