"""Building the site, and serving it on this computer."""
