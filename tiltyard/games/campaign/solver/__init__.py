"""The campaign's rivals, its bots, and its balance."""
