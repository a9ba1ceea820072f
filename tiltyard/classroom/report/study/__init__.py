"""Everything that the report measures. Nothing here depends on the language."""
