"""What the reinforcement-learning environments share."""
