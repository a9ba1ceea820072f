"""The armoury's sentences."""
