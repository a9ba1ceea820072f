"""Hero's help."""

from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.presenter import game_help


def explanation(rules: HeroRules) -> Lines:
    strict = _(
        "In a fight the monster takes its attack off your lives. If that is more than you have, "
        "you die. Otherwise you slay it if your attack is more than its lives; if not, it gets "
        "away."
    )
    inclusive = _("Under these rules an equal attack is enough, for you and for the monster.")
    return [
        Line(_("The rules"), "title"),
        Line(
            _("Each turn brings a monster, an apple that adds lives, or a sword to swap for yours.")
        ),
        Line(strict),
        *([Line(inclusive)] if rules.inclusive else []),
        Line(_("Running away costs nothing but the turn.")),
        Line(),
        Line(_("The screen"), "title"),
        Line(
            _("You are on the left, and what you have met is on the right. Below is the forecast.")
        ),
        *game_help(),
    ]
