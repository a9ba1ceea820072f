"""One deal of cards, solved."""
