from tiltyard.games.hero.game import Hero
from tiltyard.games.hero.rules import PRESETS
from tiltyard.games.registry import Entry

ENTRY = Entry(PRESETS, lambda rules, _setup: Hero(rules), {}, ("герой", "герой и чудовища"))
