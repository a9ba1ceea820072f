"""The armoury on screen."""
