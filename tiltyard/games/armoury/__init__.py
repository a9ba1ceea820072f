"""The knight and his ammunition."""
