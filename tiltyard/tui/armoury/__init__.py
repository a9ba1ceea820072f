"""The armoury, full screen."""
