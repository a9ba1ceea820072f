"""Beginning a run."""

from datetime import UTC, datetime

from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.session.spec import GameSpec


def new_run(
    spec: GameSpec, difficulty: str, seed: int | None = None, daily: bool = False
) -> Record:
    setup = {}
    if daily:
        today = datetime.now(UTC).date()
        seed, setup = int(today.strftime("%Y%m%d")), {"daily": today.isoformat()}
    return spec.new_record(DIFFICULTIES[difficulty], [HUMAN, "rivals"], seed, setup)
