"""Hero's help."""

from tiltyard.games.hero.rules.game import HeroState
from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, section
from tiltyard.session.presenter import coach_tip, game_help


def explanation(rules: HeroRules) -> Lines:
    inclusive = _("Under these rules an equal attack is enough, for you and for the monster.")
    fights = section(
        _("The rules"),
        _("Each turn brings a monster, an apple that adds lives, or a sword to swap for yours."),
        _(
            "In a fight the monster takes its attack off your lives. If that is more than you "
            "have, you die. Otherwise you slay it if your attack is more than its lives; if not, "
            "it gets away."
        ),
        *([inclusive] if rules.inclusive else []),
        _("Running away costs nothing but the turn."),
    )
    screen = _("You are on the left, and what you have met is on the right. The forecast is exact.")
    return [*fights, Line(), *section(_("The screen"), screen), *game_help()]


def tips(state: HeroState) -> dict[str, str]:
    if state.phase == "take?":
        return {"sword": _("A sword replaces yours. Take it only if its attack is higher.")}
    goal = _("You slay a monster if your attack beats its lives. Its attack costs you lives.")
    return {
        "monster": goal,
        "running": _("Running away is safe. Apples and better swords come to those who wait."),
        **coach_tip(),
    }
