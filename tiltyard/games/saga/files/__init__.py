"""The saga's content files."""
