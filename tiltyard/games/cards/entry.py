from tiltyard.games.cards.game import Cards
from tiltyard.games.cards.opponents import OPPONENTS
from tiltyard.games.cards.rules import PRESETS
from tiltyard.games.registry import Entry

ENTRY = Entry(
    PRESETS, lambda rules, _setup: Cards(rules), OPPONENTS, ("карты", "камень ножницы бумага")
)
