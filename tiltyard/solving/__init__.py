"""Solvers, exact odds and simulation. This layer and those above it may use NumPy."""
