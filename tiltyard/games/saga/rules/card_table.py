"""The card game inside a run, at a coin a chip: a few rounds in a tavern, or the Super Game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations

from tiltyard.core.game import Events
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import PLAYER, CardsState


@lru_cache(maxsize=128)
def game_for(gold: int) -> Cards:
    """The game for a knight who brings this gold. His purse changes only when he leaves."""
    return Cards(CardsRules(max(gold, 1), 1, max_opening=4, surprise_chance=0, super_stake=100))


def chances(game: Cards, cards: CardsState, house_deck: Sequence[int]) -> Mapping[str, int]:
    """The counts of `house_deck` go to the kinds in any order. Without them, any deck is cast."""
    if house_deck and cards.table.phase == "cast":
        return {f"deck {r},{p},{s}": 1 for r, p, s in permutations(house_deck)}
    return game.chances(cards)


def choices(game: Cards, cards: CardsState) -> Sequence[str]:
    return [one for one in game.choices(cards) if one != "super"]


def after(game: Cards, cards: CardsState, move: str, is_super: bool) -> tuple[CardsState, Events]:
    cards, happened = game.after(cards, move)
    if move.startswith("deck"):  # Skip the lobby: the knight has already chosen his game.
        for settled in ("super", "accept") if is_super else ("round",):
            cards = game.after(cards, settled)[0]
    return cards, happened


def is_over(cards: CardsState, is_super: bool, most_rounds: int) -> bool:
    table = cards.table
    is_enough = table.phase == "offer" or table.tally.rounds == most_rounds
    return table.phase == "over" or (is_enough and not is_super)


def gain(game: Cards, cards: CardsState) -> int:
    return cards.table.chips[PLAYER] - game.rules.chips


def debt(cards: CardsState) -> str:
    """The debt with which a lost Super Game was paid, or an empty string after a win."""
    return "" if cards.table.ending == "super" else cards.table.ending
