"""The bet, while it is being chosen."""

import re


def whole_number(typed: str) -> int:
    """Anything else counts as 0, which no bet can be."""
    return int(typed) if re.fullmatch(r" *[0-9]{1,12} *", typed) else 0


class Bet:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.typed = str(low)
        self.is_refused = False

    @property
    def amount(self) -> int:
        """It may be out of range, as it was typed."""
        return whole_number(self.typed)

    def choose(self, amount: int) -> None:
        self.typed, self.is_refused = str(min(max(amount, self.low), self.high)), False

    def refuse(self) -> None:
        self.typed, self.is_refused = "", True
