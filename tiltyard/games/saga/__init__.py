"""The saga: the campaign with a map, tells, and content from a file."""
