"""The solver for Hero and Monsters."""
