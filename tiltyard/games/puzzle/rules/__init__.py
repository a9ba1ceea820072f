"""A puzzle, its proof, and how new ones are found."""
