"""The duel's compiled loops. They know no rules: only the tables of `solver.tables`.

A position is (i, j, s): the wound units that each fighter can still take, and an index for the
pair of staminas. All positions with one (i, j) make a layer. Wounds never heal, so a layer depends
only on itself and on layers with a smaller i or j. Row 0 and column 0 hold the finished fights.
"""
