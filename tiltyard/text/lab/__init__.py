"""What the lab found, as readable tables."""
