"""Advice and review, from the solvers' numbers."""
