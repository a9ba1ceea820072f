"""Hero, full screen."""
