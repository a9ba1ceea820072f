"""The duel's part of `tiltyard.api`. The solver is imported only when it is needed."""
