"""What the solvers share: a cache, workers and linear programs. NumPy is allowed from here up."""
