"""What a game in play shows: a view of the present moment, and the events that led to it.

Both hold IDs and numbers, with the sentences that go with them, and never a secret. Each kind has
a `tag` of its own. `python -m scripts.client_types` writes their TypeScript types.
"""

from typing import Literal, NamedTuple

from tiltyard.i18n.lines import Lines
from tiltyard.i18n.numbers import trimmed
from tiltyard.session.screen import Colour, Gauge, Screen


class Meter(NamedTuple):
    """An amount with an upper limit, such as health."""

    amount: float
    most: float
    lost: float = 0  # This much has just gone. It is negative after a gain.

    def moved_to(self, amount: float) -> "Meter":
        return Meter(amount, self.most, self.amount - amount)

    def gauge(self, label: str, colour: Colour) -> Gauge:
        whole, figure = self.most or 1, f"{number(self.amount)}/{number(self.most)}"
        return Gauge(label, figure, self.amount / whole, colour, max(self.lost, 0) / whole)


class TextView(NamedTuple):
    """The view of a game that has only its narrator's words."""

    lines: Lines
    tag: Literal["text"] = "text"

    def screen(self) -> Screen:
        return Screen("scene", lines=self.lines)


def number(amount: float) -> str:
    return trimmed(f"{amount:.2f}")
