"""A class's tournament: the roster, the meetings of its bots, and the results."""
