from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.session.spec import Entry

ENTRY = Entry(PRESETS, lambda rules, _setup: Hero(rules), {}, ("герой", "герой и чудовища"))
