"""Users' bots: what they see, how they answer, and how they run in a separate process."""
