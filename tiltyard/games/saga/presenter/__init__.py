"""The saga on screen."""
