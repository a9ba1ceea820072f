"""The words that only the full-screen game needs."""
