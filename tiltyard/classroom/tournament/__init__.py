"""The duel's round robins, of strategies or of a class's roster, and their results."""
