"""The bet, while it is being chosen."""

from tiltyard.i18n.numbers import whole_number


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
