"""Everything shared on disk: saved games, records, rules files, cached figures and settings."""
