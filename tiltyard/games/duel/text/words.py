"""The duel's vocabulary: actions, styles and fighters' names."""

from collections.abc import Iterable

from tiltyard.core.game import HUMAN
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.i18n.language import N_, _, ngettext, pgettext
from tiltyard.i18n.lines import printable
from tiltyard.i18n.numbers import percent

_ACTIONS = {
    "strike": N_("strike"),
    "half": N_("half strike"),
    "block": N_("block"),
    "rest": N_("rest"),
}
STYLES = {
    "human": N_("a person at the keyboard"),
    "random": N_("does whatever comes into his head"),
    "berserker": N_("hits as hard as he can, until he cannot"),
    "turtle": N_("hides behind the shield and bites the winded"),
    "fencer": N_("presses when quicker, parries when slower"),
    "trickster": N_("wears his foe out with feints, then swings"),
    "scholar": N_("learns his foe's habits and punishes them"),
    "perfect": N_("has solved the game, and has no habit to punish"),
}


def action(move: str) -> str:
    return _(_ACTIONS[move])


def style(strategy: str) -> str:
    return _(STYLES[strategy]) if strategy in STYLES else _("a style of its own")


def played_by(name: str) -> str:
    """Names who plays a fighter. A bot is shown by its function's name, as its path is too long."""
    known = {
        HUMAN: _("a person"),
        "random": pgettext("strategy", "random"),
        "berserker": pgettext("strategy", "berserker"),
        "turtle": pgettext("strategy", "turtle"),
        "fencer": pgettext("strategy", "fencer"),
        "trickster": pgettext("strategy", "trickster"),
        "scholar": pgettext("strategy", "scholar"),
        "perfect": pgettext("strategy", "perfect"),
    }
    return known.get(name) or printable(name.rpartition(":")[2][:16])


def strategy(name: str) -> str:
    """Names a strategy in the reader's language, and adds the name to type if that differs."""
    known = name in STYLES and played_by(name) != name
    return f"{played_by(name)} ({name})" if known and name != HUMAN else printable(name)


def agility(rules: DuelRules) -> str:
    if rules.clash_chance == DuelRules.clash_chance:
        return _("Agility decides who lands when both attack.")
    about = _("When both attack, each point of agility adds {step} to the chance to land.")
    return about.format(step=percent(rules.clash_chance))


def fighter_name(given: str, seat: int) -> str:
    """The given name, or by default that of the statement's fighter in this seat."""
    return printable(given) or (_("Vasya"), _("Petya"))[seat]


def fighter_names(given: Iterable[str]) -> tuple[str, str]:
    """Both fighters' names. Namesakes are told apart by numbers."""
    first, second = (fighter_name(name, seat) for seat, name in enumerate(given))
    return (first, second) if first != second else (f"{first} I", f"{second} II")


def seat_title(seat: int) -> str:
    return (_("The first fighter"), _("The second fighter"))[seat]


def points(rules: DuelRules) -> str:
    low, high = rules.stat_range
    share = _("Points to share: {points}, from {low} to {high} for each stat.")
    return share.format(points=rules.points, low=low, high=high)


def stats(build: Build) -> str:
    line = _("strength {strength}, agility {agility}, endurance {endurance}")
    return line.format(**build._asdict())


def rounds(count: int) -> str:
    """Formats a number of rounds as a duration, as in "the fight lasted 5 rounds"."""
    return ngettext("{n} round", "{n} rounds", count).format(n=count)
