"""Users' own players: what they see, how they answer, and running them safely apart."""
