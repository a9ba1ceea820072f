"""The words and pictures of Rock-Paper-Scissors."""
