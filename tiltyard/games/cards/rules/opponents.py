"""The built-in card opponents. Each sees its own view and nothing more."""

from random import Random

from tiltyard.games.cards.rules.deck import KINDS, compare, remaining
from tiltyard.games.cards.rules.state import CardsView


def novice(view: CardsView, rng: Random) -> str:
    """Bets at random, and throws a random card."""
    if view.table.phase == "throw":
        return f"throw {rng.choice(view.hand)}"
    return rng.choice(view.legal_moves)


def reader(view: CardsView, rng: Random) -> str:
    """Expects the player to repeat past throws, and opens higher the more rounds it has won."""
    table = view.table
    if table.phase == "open":
        confidence = (table.tally.lost + 1) / (table.tally.rounds + 2)
        return view.legal_moves[int(rng.triangular(0, 0.999, confidence) * len(view.legal_moves))]
    if table.phase not in ("swap", "throw"):  # The API can seat this bot as the player.
        return "round" if table.phase == "lobby" else view.legal_moves[-(table.phase == "offer")]
    expected = _expected_throw(view)
    worth = {
        mine: sum(weight * compare(mine, his, table.reversed) for his, weight in expected.items())
        for mine in KINDS
    }
    if table.phase == "swap":
        wanted = max(KINDS, key=worth.__getitem__)
        return "keep" if wanted in view.hand else f"swap {min(view.hand, key=worth.__getitem__)}"
    best = max(worth[card] for card in view.hand)
    return f"throw {rng.choice([card for card in view.hand if worth[card] > best - 1e-9])}"


def _expected_throw(view: CardsView) -> dict[str, float]:
    """Weights for the player's next card: the unseen cards, plus the player's past throws."""
    table, player = view.table, 1 - view.seat
    unseen = remaining(table.deck_in_play, view.hand + view.swapped + 2 * table.tied)
    weights = {kind: 4 * count / sum(unseen) for kind, count in zip(KINDS, unseen, strict=True)}
    for before, throw in zip((None, *table.recent), table.recent, strict=False):
        # A throw counts triple if it followed the same card that the player threw last.
        weights[throw[player]] += 3 if before and before[player] == table.recent[-1][player] else 1
    return {kind: weights[kind] for kind, count in zip(KINDS, unseen, strict=True) if count}


OPPONENTS = {"novice": novice, "reader": reader}
