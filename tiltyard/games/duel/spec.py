from collections.abc import Mapping
from typing import Any

from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import PRESETS, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES
from tiltyard.session.spec import Entry


def _create(rules: DuelRules, setup: Mapping[str, Any]) -> Duel:
    first, second = from_setup(setup)
    return Duel(rules, (first.build, second.build))


ENTRY = Entry(PRESETS, _create, STRATEGIES, ("поединок", "дуэль"))
