"""The duel's pages besides the fight: the builder and the heat map."""
