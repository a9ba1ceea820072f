"""A game being played: its match, opponents, text and saving, for either front end."""
