"""The campaign: one screen, with a stage for each part of a run."""
