"""A classic run in plain words."""
