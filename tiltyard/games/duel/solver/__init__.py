"""The duel's solver, exact odds, simulation and tournaments."""
