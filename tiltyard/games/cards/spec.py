from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.cards.rules.parameters import PRESETS
from tiltyard.session.spec import Entry

ENTRY = Entry(
    PRESETS, lambda rules, _setup: Cards(rules), OPPONENTS, ("карты", "камень ножницы бумага")
)
