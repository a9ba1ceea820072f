"""The duel's rules in words."""

from tiltyard.core.rules import units
from tiltyard.games.duel.rules.parameters import BLOCK, HALF, STRIKE, DuelRules
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.i18n.numbers import from_units, percent


def explained(rules: DuelRules) -> list[Line]:
    moves = _(
        "A strike costs {strike} stamina, and its damage is the fighter's strength. A half strike "
        "costs {half} and does {share} of that. A block costs {block} and stops any blow. A rest "
        "restores {rest}, up to the fighter's endurance; with no stamina, he must rest."
    ).format(
        strike=from_units(rules.costs[STRIKE]),
        half=from_units(rules.costs[HALF]),
        block=from_units(rules.costs[BLOCK]),
        share=percent(rules.half_share),
        rest=from_units(units(rules.recovery)),
    )
    return [
        Line(_("Each round both choose a move in secret. Whoever runs out of health loses.")),
        Line(moves),
        Line(_("When both attack, only the more agile one lands; between equals, a coin decides.")),
    ]
