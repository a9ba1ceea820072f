"""The saga's rules. Every figure in them comes from the content."""
