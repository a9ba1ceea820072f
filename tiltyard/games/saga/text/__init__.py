"""The saga in words."""
