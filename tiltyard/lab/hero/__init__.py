"""Hero, solved."""
