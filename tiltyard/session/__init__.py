"""Games in play and the pages around them, as plain data for any front end."""
