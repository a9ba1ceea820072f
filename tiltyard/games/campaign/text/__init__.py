"""The campaign's text."""
