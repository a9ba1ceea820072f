"""What a course needs. It uses the games, and no game uses it."""
