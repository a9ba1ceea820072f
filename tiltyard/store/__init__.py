"""Everything on disk: saved games, records, rules files, kits and settings."""
