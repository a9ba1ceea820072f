"""Kit files."""
