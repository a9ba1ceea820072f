"""One choice in a list, and the odds beside it, as the player reads them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Thing(NamedTuple):
    """Something that has a picture."""

    kind: Literal["item", "move", "monster"]
    id: str
    like: str  # This slot, basic move or figure stands in where the ID has no picture.
    name: str


class Preview(NamedTuple):
    """One way in which a choice can go."""

    chance: float = 1
    taken: int = 0  # The knight loses so many lives, or in a duel so much health.
    dealt: int = 0
    stamina: int = 0  # This is the change in his might, or in a duel his stamina.
    gold: int = 0
    is_feint: bool = False  # The chances of these add up to 1, and so do those of the others.
    load: int = 0
    thing: Thing | None = None  # He gets this item or technique, or must fight this monster.
    gain: str = ""  # This tells his lasting gains and losses.
    drained: int = 0  # His rival loses so much stamina, besides the cost of the rival's own move.
    forces: bool = False
    charges: bool = False


class Chance(NamedTuple):
    duel: Literal["now", "tourney", "crown"]
    label: str
    figure: str
    share: float
    usual: Sequence[float]  # Winners have from the first to the second of these on the same day.


class Shift(NamedTuple):
    """What a choice does to the knight's chance in a duel ahead."""

    duel: Literal["tourney", "crown"]
    before: float
    after: float


class Offer(NamedTuple):
    move: str
    label: str
    terms: str
    disabled_reason: str = ""
    is_risky: bool = False  # The choice may end the run.
    previews: Sequence[Preview] = ()
    shifts: Sequence[Shift] = ()
    is_pending: bool = False  # Its shifts are still being worked out.
    subject: Thing | None = None
    chance: float | None = None  # He wins the duel that it leads to with this chance.
    cost: int = 0  # A duel's move takes so much stamina.
    forfeit: Thing | None = None  # He forgets this technique for it.
