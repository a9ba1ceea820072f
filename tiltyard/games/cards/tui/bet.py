"""The bet, while it is being chosen."""

_MOST_DIGITS = 6


class Bet:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.typed = ""
        self.is_refused = False
        self._chosen = low

    @property
    def amount(self) -> int:
        """Only a typed amount can be out of range."""
        return int(self.typed) if self.typed else self._chosen

    @property
    def is_allowed(self) -> bool:
        return self.low <= self.amount <= self.high

    def choose(self, amount: int) -> None:
        self._chosen = min(max(amount, self.low), self.high)
        self.typed, self.is_refused = "", False

    def nudge(self, step: int) -> None:
        self.choose(self.amount + step)

    def add_digit(self, digit: str) -> None:
        self.typed, self.is_refused = (self.typed + digit)[:_MOST_DIGITS], False

    def erase_digit(self) -> None:
        self.typed = self.typed[:-1]

    def refuse(self) -> None:
        """The next digit begins a new number."""
        self.typed, self.is_refused = "", True
