"""Hero and Monsters."""
