"""The check that refuses rules too large to solve."""

from tiltyard.core.errors import Refusal


def check_size(positions: int, limit: int) -> None:
    if positions > limit:
        raise Refusal(
            "these rules are too large to solve: about {count} million positions, and the limit "
            "is {limit} million; use smaller or rounder numbers",
            count=round(positions / 1e6, 1),
            limit=limit // 10**6,
        )
