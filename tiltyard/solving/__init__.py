"""What the solvers share: a cache, workers and linear programs."""
