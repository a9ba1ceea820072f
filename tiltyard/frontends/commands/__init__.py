"""What the commands share: the parser, common options, and starting a game."""
