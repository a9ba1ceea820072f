"""What a course needs. It uses the games, and no game uses it."""

from pathlib import Path

SOLUTIONS = Path(__file__).with_name("solutions")
