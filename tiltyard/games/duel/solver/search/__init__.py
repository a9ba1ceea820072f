"""The search for rules under which the builds are even."""
