"""The words of the duel's screens."""

from collections.abc import Sequence

from tiltyard.core.game import HUMAN
from tiltyard.core.rules import units
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text.help import explained
from tiltyard.games.duel.text.words import style
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, printable
from tiltyard.i18n.numbers import from_units, percent
from tiltyard.session.pages.text import game_keys

_LONGEST_BOT = 16


def labels() -> dict[str, str]:
    return {
        "health": _("Health"),
        "stamina": _("Stamina"),
        "strength": _("Strength"),
        "agility": _("Agility"),
        "endurance": _("Endurance"),
        "player": _("Played by"),
        "name": _("Name"),
    }


def player(name: str) -> str:
    """A bot goes by its function's name: its path would leave no room for the fighter's."""
    return _("a person") if name == HUMAN else printable(name.rpartition(":")[2][:_LONGEST_BOT])


def seat_title(seat: int) -> str:
    return (_("The first fighter"), _("The second fighter"))[seat]


def allowance(rules: DuelRules) -> str:
    return _("Points: {points} · Health: {health}").format(points=rules.points, health=rules.health)


def hint(field: str, played_by: str) -> Line:
    hints = {
        "strength": _("Strength is the damage of a strike."),
        "agility": _("Agility decides who lands when both attack."),
        "endurance": _("Endurance is the store of stamina."),
        "name": _("Type a name, or leave it as it is."),
    }
    habit = style(played_by)
    return Line(hints.get(field, f"{habit[0].upper()}{habit[1:]}."), "voice")


def builder_keys() -> dict[str, str]:
    return {
        "next": _("next line"),
        "change": _("change"),
        "other": _("other fighter"),
        "fight": _("to battle!"),
    }


def rules_key(preset: str) -> str:
    name = _("quick") if preset == "quick" else _("classic")
    return _("rules: {name}").format(name=name)


def match_ups_title() -> str:
    return _("Chances to win if both play perfectly")


def foe_headings() -> tuple[str, str]:
    return _("Easiest foes"), _("Hardest foes")


def chance(share: float) -> str:
    return percent(share, 1)


def no_need_to_wait() -> Line:
    return Line(_("There is no need to wait: you can build and fight meanwhile."), "note")


def no_match_ups(cause: str) -> Line:
    return Line(
        _("The chances are unknown, but you can fight: {cause}.").format(cause=cause), "bad"
    )


def round_number(number: int) -> str:
    return _("Round {number}").format(number=number)


def wound(amount: int) -> str:
    return f"-{from_units(amount)}♥"


def herald() -> Line:
    return Line(_("The trumpets sound. Both choose in secret, and both move at once."), "voice")


def secret_turn(names: Sequence[str], seat: int) -> Line:
    calls = (
        _("{name}, choose while {other} looks away."),
        _("The first move is made, and hidden. {name}, now yours."),
    )
    return Line(calls[seat].format(name=names[seat], other=names[1 - seat]), "title")


def watch_keys() -> dict[str, str]:
    return {
        "pause": _("pause"),
        "go": _("go on"),
        "step": _("one round"),
        "slower": _("slower"),
        "faster": _("faster"),
    }


def pace(speed: float, is_paused: bool) -> str:
    running = _("Speed x{speed}").format(speed=from_units(units(speed)))
    return _("Paused") + " · " + running if is_paused else running


def builder_explanation(rules: DuelRules) -> Lines:
    low, high = rules.stat_range
    share = _("Points to share: {points}, from {low} to {high} for each stat.")
    spending = _(
        "The up and down arrows choose a line, left and right change it, and Tab goes to the other "
        "fighter; or click. When one stat changes, the one that you have left alone the longest "
        "makes up the difference."
    )
    chances = _(
        "The long bar is this pair's exact chances if both play perfectly. Under each fighter are "
        "his easiest and hardest foes, as strength/agility/endurance, with his chance against each."
    )
    return [
        Line(_("The screen"), "title"),
        Line(share.format(points=rules.points, low=low, high=high)),
        Line(spending),
        Line(_("Two people can share the keyboard. With two computers, you watch.")),
        Line(chances),
        *_rules(rules),
    ]


def fight_explanation(rules: DuelRules) -> Lines:
    screen = _(
        "Under each fighter are his last move and the health that he lost. A button shows what its "
        "move does to stamina."
    )
    watching = _(
        "When two computers fight, Space pauses, S plays one round, + and - set the speed."
    )
    return [
        *_rules(rules),
        Line(),
        Line(_("The screen"), "title"),
        Line(screen),
        Line(watching),
        *game_keys(),
    ]


def _rules(rules: DuelRules) -> Lines:
    return [Line(), Line(_("The rules"), "title"), *explained(rules)]
