"""The card game's settings."""

from dataclasses import dataclass

from tiltyard.core.errors import BadRule
from tiltyard.core.rules import Rules, setting
from tiltyard.games.cards.rules.deck import MAX_DECK, MIN_DECK, Deck

CAST_AT_RANDOM = (0, 0, 0)


@dataclass(frozen=True)
class CardsRules(Rules):
    chips: int = setting(120, 1, 10_000, "фишки")
    chip_value: int = setting(1000, 1, 1_000_000, "цена_фишки")
    deck_size: int = setting(30, MIN_DECK, MAX_DECK, "размер_колоды")
    deck: Deck = setting(CAST_AT_RANDOM, 0, MAX_DECK, "колода")
    max_opening: int = setting(10, 1, 10_000, "предел_первой_ставки")
    surprise_chance: float = setting(0.3, 0, 1, "шанс_сюрприза")
    alms: int = setting(5, 1, 10_000, "милостыня")
    super_stake: int = setting(1_000_000, 1, 10**12, "ставка_супер_игры")

    def check_together(self) -> None:
        if self.deck != CAST_AT_RANDOM:
            check_deck(self.deck)
        # A smaller stake could be paid out of winnings, and would leave no debt to settle.
        if self.super_stake < self.buy_in:
            raise BadRule(
                "{key} must be at least the worth of a starting stack, {worth}",
                key="super_stake",
                worth=self.buy_in,
            )

    @property
    def buy_in(self) -> int:
        return self.chips * self.chip_value

    def balance(self, chips: int, super_result: int = 0) -> int:
        """Dollars gained since sitting down; `super_result` is 1, -1, or 0 if it was not played."""
        return (chips - self.chips) * self.chip_value + super_result * self.super_stake


def check_deck(deck: Deck) -> None:
    if min(deck) < 1 or not MIN_DECK <= sum(deck) <= MAX_DECK:
        raise BadRule(
            "a deck needs {low} to {high} cards and at least one of each kind, not {value}",
            key="deck",
            low=MIN_DECK,
            high=MAX_DECK,
            value=",".join(map(str, deck)),
        )


PRESETS = {"classic": CardsRules()}
