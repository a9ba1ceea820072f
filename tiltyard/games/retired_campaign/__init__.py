"""The classic campaign, which the saga replaced. Stored runs still open, and none can start."""
