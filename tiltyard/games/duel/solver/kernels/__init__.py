"""The duel's inner loops. They know no rules: only the `Moves` that `solver.tables` makes.

A position is (i, j, s): the wound units that each fighter can still take, and an index for the
pair of staminas. All positions with one (i, j) make a layer. Wounds never heal, so a layer depends
only on itself and on layers with a smaller i or j. Row 0 and column 0 hold the finished fights.

Each loop has one source, which runs as plain Python or compiled by Numba (see `engines`), and gives
the same bits either way. The loops that playing needs also do without NumPy: a table over positions
is one flat buffer, and a small table is indexed a step at a time, as nested lists are.
"""
