"""The duel's stages: the builder, the fight and the heat map."""
