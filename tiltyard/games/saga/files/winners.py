"""What winners' chances against the champion have been. `scripts.saga_winners` measures them."""

import json
from functools import cache
from pathlib import Path

from tiltyard.games.saga.rules.content import Winners

PATH = Path(__file__).parent.parent / "winners.json"


@cache
def winners_on(rung: int) -> Winners:
    """They hold only for the latest edition, with no changes."""
    found: Winners = json.loads(PATH.read_text(encoding="utf-8")).get(str(rung), ())
    return found
