"""The saga's bots, and trials of them."""
