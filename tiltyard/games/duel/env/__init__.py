"""The duel as an environment: for two agents, or for one against a fixed opponent."""
