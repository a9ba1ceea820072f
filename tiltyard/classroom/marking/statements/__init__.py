"""One file of checks for each statement."""
