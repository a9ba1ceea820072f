"""Beginning a run."""

from datetime import UTC, datetime

from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.session.spec import new_record


def new_campaign(difficulty: str, seed: int | None = None, daily: bool = False) -> Record:
    setup = {}
    if daily:
        today = datetime.now(UTC).date()
        seed, setup = int(today.strftime("%Y%m%d")), {"daily": today.isoformat()}
    return new_record("campaign", DIFFICULTIES[difficulty], [HUMAN, "rivals"], seed, setup)
