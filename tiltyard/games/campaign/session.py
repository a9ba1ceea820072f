"""Beginning a run."""

from datetime import UTC, datetime

from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.session.spec import GameSpec


def new_run(
    spec: GameSpec, difficulty: str, seed: int | None = None, daily: bool = False
) -> Record:
    seed, setup = todays_terms() if daily else (seed, {})
    return spec.new_record(DIFFICULTIES[difficulty], [HUMAN, "rivals"], seed, setup)


def todays_terms() -> tuple[int, dict[str, str]]:
    """The daily run's seed, and its mark for the record."""
    today = datetime.now(UTC).date()
    return int(today.strftime("%Y%m%d")), {"daily": today.isoformat()}
