"""The campaign's computer opponents, its bots, and the trials that measure its balance."""
