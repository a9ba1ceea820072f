"""The campaign: one knight and one purse, through all four games."""
