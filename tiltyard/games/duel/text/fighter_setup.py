"""The questions that make two fighters."""

from collections.abc import Iterable

from tiltyard.games.duel.rules.fighters import MAX_NAME
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text import words
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, Question
from tiltyard.session.messages import menu


def who_fights() -> Question:
    labels = {
        "human computer": _("You against the computer"),
        "human human": _("Two people at one keyboard"),
        "computer computer": _("The computer against itself"),
    }
    return menu(_("Who is to fight?"), labels)


def new_fighter(rules: DuelRules, seat: int) -> Lines:
    low, high = rules.stat_range
    share = _("Points to share: {points}, from {low} to {high} for each stat.")
    return [
        Line(),
        Line((_("The first fighter"), _("The second fighter"))[seat], "title"),
        Line(share.format(points=rules.points, low=low, high=high)),
    ]


def ask_name(seat: int) -> str:
    return _("Name (Enter for {name}):").format(name=words.fighter_name("", seat))


def name_refused() -> Line:
    refusal = _("Invalid input. A name is up to {n} readable characters.")
    return Line(refusal.format(n=MAX_NAME), "bad")


def ask_stat(rules: DuelRules, stat: str, low: int, high: int) -> str:
    about = _("Strength is the damage of a strike.") if stat == "strength" else words.agility(rules)
    return _("{about} Choose {low} to {high}:").format(about=about, low=low, high=high)


def endurance_left(endurance: int) -> Line:
    return Line(_("That leaves {n} for endurance, the store of stamina.").format(n=endurance))


def which_style(seat: int, strategies: Iterable[str]) -> Question:
    headings = (_("How does the first fighter fight?"), _("How does the second fighter fight?"))
    labels = {name: f"{words.strategy(name)}: {words.style(name)}" for name in strategies}
    return menu(headings[seat], labels)
