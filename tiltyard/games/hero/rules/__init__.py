"""Hero's rules. They need only the standard library, and do no input or output."""
