"""The armoury's text."""
